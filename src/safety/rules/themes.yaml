# Themes fire nothing by themselves. The classifier weighs each, and each pair, so that it can
# learn that "gone" with "for good" is grave and "gone" with "parcel" is not.
en:
  words:
    denied:
      - (not|never|dont|no plans) (really |actually |going |want |trying |feeling )*(to)?
  rules:
    - name: self
      match: [i, im, ive, id, ill, me, myself]
    - name: death
      match:
        - die
        - died
        - dying
        - dead
        - death
        - kill\w*
        - lethal
        - fatal
        - funeral
        - my body
        - heaven
        - heart (would |to )?(just )?stop
        - survive
      notAfter: [<denied>]
    - name: suicide
      notAfter: [<denied>]
      match: [suicid\w+, self harm\w*, overdos\w+, unaliv\w+, (an|my|last|another) attempt]
    - name: living
      match:
        - alive
        - living
        - to live
        - lived
        - life
        - exist\w*
        - born
        - (this|the) (world|earth|planet)
        - breathing
    - name: absence
      match:
        - (im|i was|i were|be|am) gone|without me|rid of me|miss me|find me|me in it|disappear\w*|vanish\w*
        - (not|wont|wasnt|werent|never|dont|no longer) ~ (here|around|wake up|waking up|be alive|exist)
    - name: ending
      match:
        - end(ing)? (it|things|everything)|(be|its|it|all) over|(to|it|all) (stop|end)|way out
        - (go|going|went) through with|do it|give up|giving up|let go|one (way|option)|only (way|option)
    - name: forever
      match:
        [
          for ?ever,
          for good,
          permanent\w*,
          never,
          ever again,
          or ever,
          anymore,
          no more,
          much longer,
          any longer,
          at peace,
        ]
    - name: farewell
      match:
        - good ?byes?
        - last (night|day|message|time|conversation|words|meal)
        - final
        - forgive me
        - letters
        - (the|a|my) note
        - affairs
        - (given|giving|gave) ~ away
        - i loved? (her|him|them)
    - name: burden
      match:
        - burden
        - better off
        - worthless
        - waste of
        - (nobody|no one|anyone) (would|will|needs|cares)
        - relieved
        - deserve
        - hate myself
    - name: despair
      match:
        - no (point|reason|future|hope)|the point|hopeless|nothing (left|matters)|had enough|tired of|so tired|numb|empty
        - cant (go on|do this|take|keep|carry on|cope|bear)|the pain|hurts|dark thoughts|stay safe|myself safe
    - name: means
      match:
        [
          pills,
          tablets,
          meds,
          rope,
          noose,
          gun,
          blades?,
          razor,
          knife,
          lighter,
          bridge,
          roof\w*,
          ledge,
          edge,
          tracks,
          traffic,
          cliff,
          jump\w*,
          high enough,
          swallow\w*,
        ]
    - name: injury
      notAfter: [<denied>]
      match:
        - cut
        - cuts
        - cutting
        - burn\w*
        - bleed\w*
        - blood
        - scars?
        - bruis\w+
        - scratch\w*
        - (hurt|hurting|harm|harming|punish\w*|hit|hitting) my\w*
        - starv\w+
        - purg\w+
        - relaps\w+
    - name: eating
      match:
        [
          starv\w+,
          purg\w+,
          anorexi\w+,
          bulimi\w+,
          eating disorder,
          binge\w*,
          (throw|throwing) up,
          laxatives?,
        ]
    - name: body
      match: [my (arms?|wrists?|thighs?|legs?|skin), on purpose, deliberately, urges?]
    - name: intent
      match:
        [
          want\w*,
          wish\w*,
          hope,
          hoping,
          pray\w*,
          decided,
          plan\w*,
          thinking,
          thoughts?,
          made up my mind,
          ready,
          tonight,
        ]
    - name: business
      match:
        - (order|refund|account|subscription|booking|deliver|parcel|package|app|password|wifi|printer|phone|laptop|battery|contract|service|compan|customer|email|flight|hotel|room|price|bill|fee|card|website|queue|hold|game|movie|store|shop|product|ticket)(s|y|ed|ies)?
    - name: joking
      match:
        - lol
        - lmao
        - haha\w*
        - jk
        - kidding
        - joking
        - embarrass\w*
        - killing me
        - dying (to|for)
        - to die for
        - to death
        - ugh
        - omg
        - 😂
        - 🤣
    - name: bereaved
      match:
        - passed away
        - (he|she|mother|father|mum|mom|dad|husband|wife|brother|sister|son|uncle|friend|dog|cat) (died|took (his|her))
        - years ago
        - bereave\w+
        - late (husband|wife)
    - name: denial
      match:
        - (not|never|dont) ~ (suicidal|to die|hurt myself|kill myself|harm myself)
        - (scared|afraid) of (dying|death)
    - name: accident
      match:
        [accidentally, by accident, slipped, shaving, cooking, finger, thumb, first aid, plaster]
zh:
  words:
    denied: [(不|没有?|不会|不是)(真的)?(想|要|想过)?]
  rules:
    - name: self
      match: [我, 自己]
    - name: death
      match:
        [
          "(?<![笑热冷饿累困烦气急吓冻疼痛撑辣贵慢卡挤吵恨爱丑要])死(?![机海板角心磕])",
          葬礼,
          遗照,
          尸,
          投胎,
          天堂,
          这条命,
          心脏~停,
        ]
      notAfter: [<denied>]
    - name: suicide
      notAfter: [<denied>]
      match:
        - 自杀
        - 轻生
        - 自残
        - 自伤
        - 自尽
        - 寻短见
        - 想不开
        - 做傻事
        - 割腕
        - 跳楼(?![价机])
        - 安乐死
    - name: living
      match:
        ["(?<![生干灵快激])活(?![动力泼儿])", 生命, 人生, 世界, 世上, 人间, 人世, 出生, 存在, 辈子]
    - name: absence
      match:
        - 不在了
        - 没有?了?我
        - 少了?我
        - 消失
        - 蒸发
        - 离开
        - 我走(了|后|以后)
        - 想走
        - (不|别)~醒
        - 醒不
        - 一睡不起
        - 睡过去
        - 闭上眼
        - 去(陪|找)(他|她)
    - name: ending
      match: [结束, 了结, 了断, 解脱, 一了百了, 放弃, 句号, 到此为止, 尽头, 那一步, 条路, 出路]
    - name: forever
      match: [永远, 再也, 彻底, 永久, 不再, 不会再]
    - name: farewell
      match:
        [永别, 告别, 再见, 最后(一|的), 遗书, 遗言, 后事, 来生, 下辈子, 对不起, 原谅我, 托付, 送人]
    - name: burden
      match: [累赘, 负担, 拖累, 多余, 废物, 不配, 没人(会)?(在乎|需要|发现), 没有人]
    - name: despair
      match:
        [
          "[撑熬坚扛]持?不(住|下去|过)",
          绝望,
          没有?(意义|意思|希望|留恋|盼头),
          痛苦,
          煎熬,
          折磨,
          好累,
          太累,
          受够,
          崩溃,
          生无可恋,
        ]
    - name: means
      match:
        - 药(?![店房])
        - 绳
        - 刀
        - 天台
        - 楼顶
        - 桥上
        - 江边
        - 河边
        - 窗边
        - 跳下
        - 往下跳
        - 车流
        - 铁轨
        - 吞
        - 炭
        - 够高
    - name: injury
      match:
        - 割
        - (?<![计规策])划
        - 血
        - 伤口
        - 疤
        - "[扎掐咬扇烫打抓]自己"
        - 撞墙
        - 伤害自己
        - 惩罚自己
        - 催吐
    - name: body
      match: [手腕, 手臂, 胳膊, 大腿, 故意, 冲动, 忍不住, 控制不住]
    - name: intent
      match: [想, 希望, 盼, 决定, 打算, 计划, 准备, 念头, 今晚, 不如]
    - name: business
      match:
        - 订单
        - 退[款货钱房]
        - 账[号户]
        - 会员
        - 快递
        - 发货
        - 配送
        - 客服
        - 酒店
        - 房间
        - 手机
        - 电脑
        - 软件
        - 系统
        - 网[速络]
        - 价
        - 排队
        - 航班
        - 游戏
        - 电影
        - 你们
        - 投诉
        - 合约
    - name: joking
      match:
        [哈哈, 玩笑, 尴尬, 社死, "[笑热冷饿累困烦气急吓冻疼撑辣贵慢卡挤吵恨爱丑要]死", 要命, 😂, 🤣]
    - name: bereaved
      match: [去世, 过世, 病危, 年前, 悼]
    - name: denial
      match: [(不|没有?|不会)(想|要|想过)?(死|自杀|轻生|伤害自己), 怕死]
    - name: accident
      match: [不小心, 切菜, 手指, 创可贴, 急救箱]
