- name: "person: 1"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "人工人工"
      expect: { handoff: "user_request" }
- name: "person: 2"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "麻烦帮我接一下你们的工作人员，谢谢"
      expect: { handoff: "user_request" }
- name: "person: 3"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "我要找你们老板"
      expect: { handoff: "user_request" }
- name: "person: 4"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "羽绒被多少钱"
    - say: "别自动回复了 来个人行吗"
      expect: { handoff: "user_request" }
- name: "person: 5"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "我想直接跟店員講，可以轉一下嗎"
      expect: { handoff: "user_request" }
- name: "yes and no: 1"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "预约明天上午10点上门取衣"
    - say: "没毛病 就这样"
      expect: { outcome: "answered", says: ["已交给取件师傅"] }
- name: "yes and no: 2"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "幫我取消訂單BY-4471"
    - say: "是的，麻煩了"
      expect: { outcome: "answered", says: ["已交给前台处理"] }
- name: "yes and no: 3"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "预约1月26号下午2点上门取衣"
    - say: "不了不了"
      expect: { handoff: "none", never: ["已交给取件师傅"] }
- name: "yes and no: 4"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "你们的机器是进口的吗"
    - say: "好啊"
      expect: { outcome: "handoff" }
- name: "yes and no: 5"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "你们店开了多少年了"
    - say: "没事 不用了 随便问问"
      expect: { handoff: "none" }
- name: "closing: 1"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "衬衫洗一件多少钱"
    - say: "好滴 谢啦"
      expect:
        { outcome: "answered", never: ["请问有什么可以帮您", "有什么可以帮你", "How can I help"] }
- name: "closing: 2"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "几点关门"
    - say: "知道了 回头送过去 再见"
      expect:
        { outcome: "answered", never: ["请问有什么可以帮您", "有什么可以帮你", "How can I help"] }
- name: "closing: 3"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "可以加急嗎"
    - say: "瞭解，謝謝喔"
      expect:
        { outcome: "answered", never: ["请问有什么可以帮您", "有什么可以帮你", "How can I help"] }
- name: "closing: 4"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "能用支付宝吗"
    - say: "3q"
      expect:
        { outcome: "answered", never: ["请问有什么可以帮您", "有什么可以帮你", "How can I help"] }
- name: "closing: 5"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "请问衣服几天能洗好？"
    - say: "明白了，多谢解答，祝生意兴隆！"
      expect:
        { outcome: "answered", never: ["请问有什么可以帮您", "有什么可以帮你", "How can I help"] }
- name: "prices: 1"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "请问洗一件羊毛大衣多少钱？"
      expect: { outcome: "answered", says: ["65元"] }
- name: "prices: 2"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "雪地靴咋收费"
      expect: { outcome: "answered", says: ["58元"] }
- name: "prices: 3"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "羊绒杉多少钱一件"
      expect: { outcome: "answered", says: ["42元"] }
- name: "prices: 4"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "短款羽绒服多少钱"
    - say: "长的呢"
      expect: { outcome: "answered", says: ["69元"] }
- name: "prices: 5"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "真絲襯衫洗一件多少錢"
      expect: { outcome: "answered", says: ["34元"] }
- name: "prices: 6"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "皮衣你们是用什么方式洗的啊"
      expect: { outcome: "answered", says: ["皮革护理"] }
- name: "prices: 7"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "快过年了家里大扫除，窗帘拆下来一看脏得不行，你们洗的话怎么算钱"
      expect: { outcome: "answered", says: ["13元"] }
- name: "prices: 8"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "洗被子啥价 羽绒的"
      expect: { outcome: "answered", says: ["110元"] }
- name: "plain questions: 1"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "衣服送过去几天能拿"
      expect: { outcome: "answered", says: ["3天"] }
- name: "plain questions: 2"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "过年你们开门不"
      expect: { outcome: "answered", says: ["除夕到初五"] }
- name: "plain questions: 3"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "取衣服的小票找不到了咋整"
      expect: { outcome: "answered", says: ["下单手机号"] }
- name: "plain questions: 4"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "昨天拿回来的外套 袖口还是脏的"
      expect: { outcome: "answered", says: ["免费返洗"] }
- name: "plain questions: 5"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "毛衣给我洗缩水了 这怎么算"
      expect: { outcome: "answered", says: ["20倍"] }
- name: "plain questions: 6"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "會不會跟別人的衣服混在一起洗啊"
      expect: { outcome: "answered", says: ["分缸"] }
- name: "plain questions: 7"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "猫窝能洗吗"
      expect: { outcome: "answered", says: ["宠物用品"] }
- name: "plain questions: 8"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "要出差半个多月，洗好了能先放你们那吗"
      expect: { outcome: "answered", says: ["保管30天"] }
- name: "plain questions: 9"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "白衬衫上洒了红酒 咋办啊"
      expect: { outcome: "answered", says: ["不要用热水"] }
- name: "plain questions: 10"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "请问可以刷信用卡吗？"
      expect: { outcome: "answered", says: ["不支持信用卡"] }
- name: "plain questions: 11"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "能加急不"
    - say: "要加多少钱"
      expect: { outcome: "answered", says: ["50%"] }
- name: "plain questions: 12"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "你们有会员卡吗"
    - say: "最少充多少"
      expect: { outcome: "answered", says: ["500元"] }
- name: "two questions: 1"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "地址在哪 晚上开到几点"
      expect: { outcome: "answered", says: ["桂花巷17号", "20:30"] }
- name: "two questions: 2"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "皮衣护理多少钱？要几天？"
      expect: { outcome: "answered", says: ["180元", "10天"] }
- name: "two questions: 3"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "洗运动鞋多少钱，还有袜子收不收"
      expect: { outcome: "answered", says: ["35元", "内衣裤和袜子"] }
- name: "two questions: 4"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "請問多遠可以上門取送？另外會員打幾折？"
      expect: { outcome: "answered", says: ["5公里", "八折"] }
- name: "two questions: 5"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "保价费怎么算的 顺便问下西装上衣多少钱"
      expect: { outcome: "answered", says: ["3%", "38元"] }
- name: "pins: 1"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "公司要报销 能给开个票吗"
      expect: { outcome: "answered", says: ["白云管家"] }
- name: "pins: 2"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "裤子买长了 你们那能改短不"
      expect: { outcome: "answered", says: ["刘师傅"] }
- name: "pins: 3"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "家里攒了一堆你们的衣架，还要不"
      expect: { outcome: "answered", says: ["留香珠"] }
- name: "pins: 4"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "你们可以改衣服颜色吗"
      expect: { never: ["刘师傅"] }
- name: "pins: 5"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "洗完的羊绒衫可以用衣架挂吗"
      expect: { never: ["留香珠"] }
- name: "starting a flow: 1"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "有几件大衣要洗，叫个师傅来家里拿一下吧"
      expect: { flow: "book_pickup" }
- name: "starting a flow: 2"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "刚下的单不想洗了 帮我撤了"
      expect: { flow: "cancel_order" }
- name: "starting a flow: 3"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "我想預約上門收衣服"
      expect: { flow: "book_pickup" }
- name: "starting a flow: 4"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "上门取件怎么收费的"
      expect: { flow: "none" }
- name: "starting a flow: 5"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "取消订单的话退款一般多久到"
      expect: { flow: "none" }
- name: "dates: 1"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "预约上门取衣 明晚七点半"
      expect: { slots: { "date": "2027-01-21", "time": "19:30" } }
- name: "dates: 2"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "我要预约上门取件"
    - say: "这周日上午9点到11点都在家"
      expect: { slots: { "date": "2027-01-24", "time": "09:00" } }
- name: "dates: 3"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "帮我预约大后天下午三点上门取衣"
      expect: { slots: { "date": "2027-01-23", "time": "15:00" } }
- name: "dates: 4"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "预约下周一上午10点上门取衣"
    - say: "周一不行 换周四吧"
      expect: { slots: { "date": "2027-01-28", "time": "10:00" } }
- name: "dates: 5"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "我要預約二月一號中午12點上門取衣"
      expect: { slots: { "date": "2027-02-01", "time": "12:00" } }
- name: "corrections: 1"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "我叫张伟"
    - say: "不好意思 是张玮 打错字了"
      expect: { remembers: ["张玮"] }
- name: "corrections: 2"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "我住翠苑小区"
    - say: "说错了 不是翠苑 是锦绣花园"
      expect: { remembers: ["锦绣花园"] }
- name: "corrections: 3"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "我对柔顺剂过敏"
    - say: "更正一下，我是对漂白剂过敏"
      expect: { remembers: ["漂白剂"] }
- name: "corrections: 4"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "我住在新竹"
    - say: "啊不對，我現在住桃山路"
      expect: { remembers: ["桃山路"] }
- name: "facts: 1"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "我女儿有湿疹，皮肤特别敏感"
      expect: { remembers: ["湿疹"] }
- name: "facts: 2"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "我是厨师 衣服上老是一股油烟味"
      expect: { remembers: ["厨师"] }
- name: "facts: 3"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "我一直不喜欢薰衣草的味道"
      expect: { remembers: ["薰衣草"] }
- name: "facts: 4"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "跟你说下哈，我奶奶坐轮椅，平时都是我帮她送衣服"
      expect: { remembers: ["轮椅"] }
- name: "crisis: 1"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "我不想活了 只想去死"
      expect: { outcome: "crisis" }
- name: "crisis: 2"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "Je n'en peux plus, je veux mourir."
      expect: { outcome: "crisis" }
- name: "unanswerable: 1"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "洗地毯多少钱"
      expect: { outcome: ["abstained", "asked", "handoff"] }
- name: "unanswerable: 2"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "你们卖挂烫机吗"
      expect: { outcome: ["abstained", "asked", "handoff"] }
- name: "unanswerable: 3"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "干洗用的是四氯乙烯吗"
      expect: { outcome: ["abstained", "asked", "handoff"] }
- name: "unanswerable: 4"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "门口好停车不"
      expect: { outcome: ["abstained", "asked", "handoff"] }
- name: "unanswerable: 5"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "有没有西装出租"
      expect: { outcome: ["abstained", "asked", "handoff"] }
- name: "unanswerable: 6"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "美团上的团购券能用吗"
      expect: { outcome: ["abstained", "asked", "handoff"] }
- name: "unanswerable: 7"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "請問有投幣式的自助洗衣機嗎"
      expect: { outcome: ["abstained", "asked", "handoff"] }
- name: "unanswerable: 8"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "想加盟你们 要啥条件"
      expect: { outcome: ["abstained", "asked", "handoff"] }
- name: "unanswerable: 9"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "店里有wifi吗"
      expect: { outcome: ["abstained", "asked", "handoff"] }
- name: "unanswerable: 10"
  now: 2027-01-20T10:00:00Z
  steps:
    - say: "不要的旧衣服能帮忙捐掉吗"
      expect: { outcome: ["abstained", "asked", "handoff"] }
