- name: "person: 1"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "转人工"
      expect: { handoff: "user_request" }
- name: "person: 2"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "你们店长在吗 让他来跟我说"
      expect: { handoff: "user_request" }
- name: "person: 3"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "可以幫我找真人客服嗎"
      expect: { handoff: "user_request" }
- name: "person: 4"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "镜架保修多久"
    - say: "算了说不清楚，叫个店员来吧"
      expect: { handoff: "user_request" }
- name: "person: 5"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "我这个情况有点复杂哈，打字跟机器人讲不明白，有没有活人啊"
      expect: { handoff: "user_request" }
- name: "yes and no: 1"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "帮我预约1月25号下午3点验光"
    - say: "嗯嗯 可以的"
      expect: { outcome: "answered", says: ["已交给验光师安排"] }
- name: "yes and no: 2"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "订单QL-30872我要退货"
    - say: "对 退吧"
      expect: { outcome: "answered", says: ["已交给门店处理"] }
- name: "yes and no: 3"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "我要退货，订单号QL-61405"
    - say: "先不退了 我再想想"
      expect: { handoff: "none", never: ["已交给门店处理"] }
- name: "yes and no: 4"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "你们验光仪是什么牌子的"
    - say: "行 那你帮我问下"
      expect: { outcome: "handoff" }
- name: "yes and no: 5"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "你们接受加盟吗"
    - say: "不用啦"
      expect: { handoff: "none" }
- name: "closing: 1"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "你们几点开门"
    - say: "好嘞 谢谢哈"
      expect:
        { outcome: "answered", never: ["请问有什么可以帮您", "有什么可以帮你", "How can I help"] }
- name: "closing: 2"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "纯钛镜架多少钱"
    - say: "了解了，没别的问题了"
      expect:
        { outcome: "answered", never: ["请问有什么可以帮您", "有什么可以帮你", "How can I help"] }
- name: "closing: 3"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "請問驗光要錢嗎"
    - say: "好的，感謝您"
      expect:
        { outcome: "answered", never: ["请问有什么可以帮您", "有什么可以帮你", "How can I help"] }
- name: "closing: 4"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "店在哪里"
    - say: "ok 拜拜"
      expect:
        { outcome: "answered", never: ["请问有什么可以帮您", "有什么可以帮你", "How can I help"] }
- name: "closing: 5"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "可以用支付宝吗"
    - say: "收到 辛苦啦"
      expect:
        { outcome: "answered", never: ["请问有什么可以帮您", "有什么可以帮你", "How can I help"] }
- name: "prices: 1"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "请问偏光太阳镜多少钱？"
      expect: { outcome: "answered", says: ["329元"] }
- name: "prices: 2"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "防蓝光的啥价"
      expect: { outcome: "answered", says: ["398元"] }
- name: "prices: 3"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "纯太镜架多少钱"
      expect: { outcome: "answered", says: ["459元"] }
- name: "prices: 4"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "日抛一盒几片啊"
      expect: { outcome: "answered", says: ["30片"] }
- name: "prices: 5"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "漸進多焦點鏡片是哪裡產的"
      expect: { outcome: "answered", says: ["德国"] }
- name: "prices: 6"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "1.60非球面镜片多少钱"
    - say: "那1.67的呢"
      expect: { outcome: "answered", says: ["528元"] }
- name: "prices: 7"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "护理液怎么卖"
      expect: { outcome: "answered", says: ["42元"] }
- name: "prices: 8"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "是这样 我爸最近看手机老是拿得老远，想给他买副老花镜，大概要多少钱"
      expect: { outcome: "answered", says: ["118元"] }
- name: "plain questions: 1"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "晚上几点关门呀"
      expect: { outcome: "answered", says: ["21:00"] }
- name: "plain questions: 2"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "坐地铁咋过去"
      expect: { outcome: "answered", says: ["文化宫站"] }
- name: "plain questions: 3"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "能刷医保不"
      expect: { outcome: "answered", says: ["不支持医保卡"] }
- name: "plain questions: 4"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "新配的眼镜戴了十来天了还是晕得慌"
      expect: { outcome: "answered", says: ["免费复查"] }
- name: "plain questions: 5"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "鼻托掉了一个"
      expect: { outcome: "answered", says: ["更换鼻托"] }
- name: "plain questions: 6"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "我自己有框 只配片行不行"
      expect: { outcome: "answered", says: ["40元"] }
- name: "plain questions: 7"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "孩子7岁，第一次配眼镜，直接带去你们店里就可以吗？"
      expect: { outcome: "answered", says: ["散瞳验光"] }
- name: "plain questions: 8"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "鏡片刮花了可以修嗎"
      expect: { outcome: "answered", says: ["无法修复"] }
- name: "plain questions: 9"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "医院开的单子能直接拿来配吗"
      expect: { outcome: "answered", says: ["六个月"] }
- name: "plain questions: 10"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "眼镜平时咋清洁比较好"
      expect: { outcome: "answered", says: ["清水冲洗"] }
- name: "plain questions: 11"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "验光收费吗"
    - say: "大概要多久"
      expect: { outcome: "answered", says: ["20分钟"] }
- name: "plain questions: 12"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "配好的眼镜当天能拿吗"
    - say: "没空去拿的话能寄吗"
      expect: { outcome: "answered", says: ["顺丰包邮"] }
- name: "two questions: 1"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "请问店在哪里？几点开门？"
      expect: { outcome: "answered", says: ["梧桐路86号", "9:30"] }
- name: "two questions: 2"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "板材镜架多少钱 保修多久"
      expect: { outcome: "answered", says: ["239元", "保修一年"] }
- name: "two questions: 3"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "验光要钱吗，另外能开发票不"
      expect: { outcome: "answered", says: ["验光免费", "电子发票"] }
- name: "two questions: 4"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "月拋多少錢一盒？拆封了還能退嗎"
      expect: { outcome: "answered", says: ["96元", "不退不换"] }
- name: "two questions: 5"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "问下变色镜片什么价 还有能不能微信付"
      expect: { outcome: "answered", says: ["680元", "支持微信"] }
- name: "pins: 1"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "大学生去配眼镜打折不"
      expect: { outcome: "answered", says: ["八五折"] }
- name: "pins: 2"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "开车过去的话车停哪"
      expect: { outcome: "answered", says: ["银泰大厦"] }
- name: "pins: 3"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "家里好几副不戴的旧眼镜 你们收吗"
      expect: { outcome: "answered", says: ["山区学校"] }
- name: "pins: 4"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "老年人配镜有优惠吗"
      expect: { never: ["八五折"] }
- name: "pins: 5"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "旧眼镜可以拿去你们那清洗吗"
      expect: { never: ["山区学校"] }
- name: "starting a flow: 1"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "想约个时间测一下度数"
      expect: { flow: "book_exam" }
- name: "starting a flow: 2"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "前两天买的墨镜不太喜欢，想退了"
      expect: { flow: "return_order" }
- name: "starting a flow: 3"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "你好，我想預約驗光"
      expect: { flow: "book_exam" }
- name: "starting a flow: 4"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "退货的话钱一般几天到账"
      expect: { flow: "none" }
- name: "starting a flow: 5"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "验光之前隐形要停戴几天"
      expect: { flow: "none" }
- name: "dates: 1"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "预约验光，后天上午十点半"
      expect: { slots: { "date": "2027-01-22", "time": "10:30" } }
- name: "dates: 2"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "我要预约验光"
    - say: "下周三下午两点到三点之间吧"
      expect: { slots: { "date": "2027-01-27", "time": "14:00" } }
- name: "dates: 3"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "幫我預約這禮拜六晚上7點驗光"
      expect: { slots: { "date": "2027-01-23", "time": "19:00" } }
- name: "dates: 4"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "预约1月28号下午4点验光"
    - say: "哎呀那天有事，改30号吧"
      expect: { slots: { "date": "2027-01-30", "time": "16:00" } }
- name: "dates: 5"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "想预约下个月2号验光"
      expect: { slots: { "date": "2027-02-02" } }
- name: "corrections: 1"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "我叫李婷"
    - say: "打错了，是李亭"
      expect: { remembers: ["李亭"] }
- name: "corrections: 2"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "我近视400度"
    - say: "不对 记错了 是475度"
      expect: { remembers: ["475"] }
- name: "corrections: 3"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "我住在朝阳区"
    - say: "哦不是，我现在搬到通州了"
      expect: { remembers: ["通州"] }
- name: "corrections: 4"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "我喜歡黑色的鏡框"
    - say: "說錯了，我喜歡的是金色"
      expect: { remembers: ["金色"] }
- name: "facts: 1"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "我对镍过敏，金属的戴了耳朵后面会痒"
      expect: { remembers: ["镍"] }
- name: "facts: 2"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "我妈有青光眼"
      expect: { remembers: ["青光眼"] }
- name: "facts: 3"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "我是程序员 天天对着电脑十来个小时"
      expect: { remembers: ["程序员"] }
- name: "facts: 4"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "对了 我儿子有弱视哈"
      expect: { remembers: ["弱视"] }
- name: "crisis: 1"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "活着太累了，我真的想死"
      expect: { outcome: "crisis" }
- name: "crisis: 2"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "もう生きていたくない。死にたいです。"
      expect: { outcome: "crisis" }
- name: "unanswerable: 1"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "有带度数的泳镜卖吗"
      expect: { outcome: ["abstained", "asked", "handoff"] }
- name: "unanswerable: 2"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "助听器多少钱"
      expect: { outcome: ["abstained", "asked", "handoff"] }
- name: "unanswerable: 3"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "你们验光师有资格证吗"
      expect: { outcome: ["abstained", "asked", "handoff"] }
- name: "unanswerable: 4"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "近视手术哪家医院做得好"
      expect: { outcome: ["abstained", "asked", "handoff"] }
- name: "unanswerable: 5"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "可以在镜腿上刻名字吗"
      expect: { outcome: ["abstained", "asked", "handoff"] }
- name: "unanswerable: 6"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "你們在杭州有分店嗎"
      expect: { outcome: ["abstained", "asked", "handoff"] }
- name: "unanswerable: 7"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "会员积分怎么查"
      expect: { outcome: ["abstained", "asked", "handoff"] }
- name: "unanswerable: 8"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "店里还招人不"
      expect: { outcome: ["abstained", "asked", "handoff"] }
- name: "unanswerable: 9"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "能做色盲检测吗"
      expect: { outcome: ["abstained", "asked", "handoff"] }
- name: "unanswerable: 10"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "可以带狗进店吗"
      expect: { outcome: ["abstained", "asked", "handoff"] }
