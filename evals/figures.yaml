# Model-written, model-labelled replies. Nothing is tuned on them. The day is 2026-03-10.
# A case is a reply, or the customer's message and the reply.
- name: tool hire
  sources:
    - |-
      Tool: Cordless drill; Per day: $14; Per week: $49; Deposit: $40
      Tool: Floor sander; Per day: $55; Per week: $190; Deposit: $150
      Tool: Pressure washer; Per day: $38; Per week: $125; Deposit: $100
    - Sanding sheets are $3.50 each. Tools returned dirty cost $20 to clean. The yard opens at 7:30 am. Trade accounts get 12% off.
  right:
    - The floor sander is $55 a day or $190 a week.
    - Three days with the pressure washer would be $114.
    - We take a $40 deposit for the drill.
    - Ten sanding sheets are $35.
    - You can pick it up from 7:30 in the morning.
    - [How much is the washer for a week?, That's $125.]
    - With a trade account, a week with the washer is $110.
    - [Last time the sander was $45, "You mentioned $45, but the daily rate is now $55."]
  wrong:
    - The pressure washer is $55 a day.
    - The deposit for the sander is $100.
    - Three days with the pressure washer would be $104.
    - Sanding sheets are $4.50 each.
    - The yard opens at 6:30 am.
    - Trade accounts get 15% off.
    - [How much is the drill for a week?, That's $125.]
    - [Last time the sander was $45, "Yes, the sander is $45 a day."]
- name: 水果店
  sources:
    - |-
      | 水果 | 规格 | 价格 | 产地 |
      |---|---|---|---|
      | 红富士苹果 | 5斤 | 39.9元 | 烟台 |
      | 赣南脐橙 | 10斤 | 59.9元 | 赣州 |
      | 智利车厘子 | 2斤 | 128元 | 智利 |
    - 同城配送费6元，满88元免配送费。坏果请在签收后24小时内拍照申请赔付。每天21:00截单。
  right:
    - 脐橙10斤装59.9元。
    - 两箱苹果79.8元，加上配送费是85.8元。
    - 车厘子128元，已经满88元，免配送费。
    - 苹果和脐橙一起买是99.8元。
    - 有坏果的话，一天之内拍照给我们就行。
    - 晚上九点截单。
    - [苹果一箱多重, 一箱5斤。]
    - The cherries are ¥128.
  wrong:
    - 红富士苹果59.9元一箱。
    - 车厘子是5斤装。
    - 两箱苹果共89.8元。
    - 配送费8元。
    - 坏果请在48小时内申请赔付。
    - 每天22:00截单。
    - [脐橙多少钱, 39.9元。]
    - [昨天车厘子不是99元吗, 是的，车厘子99元。]
- name: book order
  sources:
    - '{"order_no":"BK-77452","ordered":"2026-03-03","dispatched":"2026-03-05","expected":"2026-03-11","books":[{"title":"The Salt Road","price":16.99},{"title":"Field Guide to Moths","price":28.5},{"title":"Winter Recipes","price":22}],"postage":4.25,"total":71.74,"loyalty_points":340}'
    - Books can be returned within 21 days. Gift wrapping is $2.50 a book. 500 points earn a $10 voucher.
  right:
    - Your order was dispatched on March 5 and is expected tomorrow.
    - The moth guide was $28.50.
    - The books came to $67.49, and postage was $4.25.
    - Returning The Salt Road and Winter Recipes would refund $38.99.
    - You have 340 points, so you need 160 more for the $10 voucher.
    - Wrapping all three would be $7.50.
    - You have three weeks to send anything back.
    - Ihre Bestellung kommt am 11. März und kostet 71,74 $.
  wrong:
    - Winter Recipes was $16.99.
    - Your order is expected on March 13.
    - It was dispatched on March 3.
    - The total was $74.71.
    - You have 430 points.
    - Books can be returned within 30 days.
    - Returning The Salt Road and Winter Recipes would refund $39.99.
    - Your order number is BK-77425.
- name: 游泳馆
  sources:
    - 单次票45元，月卡399元，年卡2880元。儿童单次票25元。成人培训班12节课1500元。水温保持在27度。开放时间为6:30至21:30，每次限时2小时。储物柜押金20元。
    - '{"会员":"吴先生","卡种":"月卡","到期":"2026-03-28","本月次数":9}'
  right:
    - 单次票45元，每次可以游两个小时。
    - 一个大人带一个儿童是70元。
    - 年卡2880元，平均每月240元。
    - 培训班平均每节125元。
    - 您的月卡3月28日到期，还有18天。
    - 早上六点半就开门了。
    - 水温是27度。
  wrong:
    - 月卡只要299元。
    - 儿童单次票45元。
    - 培训班共15节课。
    - 您的月卡3月18日到期。
    - 每次限时3小时。
    - 储物柜押金50元。
    - 我们开放到22:00。
- name: campsite
  sources:
    - |-
      Nightly rates
      - Tent pitch: €18
      - Camper pitch with power: €32
      - Wooden cabin: €74
      - Extra adult: €6
    - Dogs are €3 a night. Quiet hours begin at 10 pm. Stays of 7 nights or more get 10% off. The pool opens on May 15. Check-out is at 11 am.
  right:
    - A cabin is €74 a night.
    - Four nights on a tent pitch come to €72.
    - A camper pitch with your dog is €35 per night.
    - Seven nights in the cabin are €518, or €466.20 with the 10% discount.
    - The pool doesn't open until 15 May.
    - Please keep it quiet after 22:00.
    - [We arrive on June 2 and leave on June 5, "From June 2 to June 5 is 3 nights."]
  wrong:
    - A tent pitch is €32 a night.
    - The cabin costs €64.
    - Four nights on a tent pitch come to €82.
    - Dogs are €6 a night.
    - The pool opens on May 1.
    - Check-out is at noon.
    - Stays of 5 nights or more get 10% off.
- name: 信用卡账单
  sources:
    - '{"账单日":"2026-03-05","还款日":"2026-03-23","应还金额":3267.5,"最低还款":326.75,"交易":[{"商户":"永辉超市","日期":"2026-02-14","金额":412.5},{"商户":"东方航空","日期":"2026-02-20","金额":2380},{"商户":"海底捞","日期":"2026-02-27","金额":475}],"积分":8620}'
    - 账单可分6期，每期手续费率0.6%。取现手续费为1%，最低10元。挂失费50元。
  right:
    - 本期应还3267.5元，还款日是3月23日。
    - 最低还款额为326.75元。
    - 2月20日有一笔东方航空的消费，2380元。
    - 超市和海底捞两笔合计887.5元。
    - 您目前有8620积分。
    - [我想取现3000元, 取现3000元的手续费是1%，也就是30元。]
    - 挂失需要50元。
  wrong:
    - 本期应还3276.5元。
    - 还款日是3月25日。
    - 海底捞消费了412.5元。
    - 永辉超市那笔是2月27日的。
    - 账单可分12期。
    - 取现手续费为2%。
    - 挂失费30元。
- name: opticians
  sources:
    - |-
      | Lenses | Box of 30 | Box of 90 | Replace every |
      |---|---|---|---|
      | Daily Comfort | £19 | £49 | 1 day |
      | Daily Toric | £27 | £72 | 1 day |
      | Multifocal | £34 | £93 | 1 day |
    - An eye test is £30 and takes 25 minutes. A lens fitting is £45. Prescriptions are valid for 2 years. Call 0161 496 0732.
    - '{"last_test":"2024-09-18","next_appointment":"2026-03-19T10:40"}'
  right:
    - A box of 90 toric lenses is £72.
    - Two boxes of 30 Daily Comfort are £38.
    - An eye test and a fitting together are £75.
    - Your last test was on 18 September 2024, so your prescription is valid until September 2026.
    - You're booked for March 19 at 10:40 am.
    - The test takes about 25 minutes.
    - You can ring us on 0161 496 0732.
  wrong:
    - A box of 30 multifocal lenses is £27.
    - A box of 90 Daily Comfort is £19.
    - An eye test is £45.
    - You're booked for March 19 at 11:40 am.
    - Prescriptions are valid for 3 years.
    - An eye test and a fitting together are £85.
    - You can ring us on 0161 496 0723.
- name: 家政服务
  sources:
    - |-
      服务：日常保洁；单价：50元/小时；起约：3小时
      服务：深度保洁；单价：80元/小时；起约：4小时
      服务：油烟机清洗；单价：159元/台
      服务：空调清洗；单价：99元/台
    - 节假日加收20%。服务前2小时内取消收取30元。新用户立减25元。
  right:
    - 日常保洁每小时50元，3小时起约。
    - 深度保洁4小时是320元。
    - 洗两台空调198元。
    - 油烟机加一台空调共258元。
    - 新用户洗油烟机只要134元。
    - 节假日的日常保洁是每小时60元。
    - 临时取消会收30元。
  wrong:
    - 深度保洁每小时50元。
    - 空调清洗159元一台。
    - 日常保洁4小时起约。
    - 洗两台空调188元。
    - 节假日加收30%。
    - 新用户立减35元。
    - 取消费是50元。
- name: payroll software
  sources:
    - The Starter plan costs $29 a month plus $4 per employee. The Growth plan costs $79 a month plus $7 per employee. Setup is $150. Payroll must be submitted 2 business days before payday. The trial lasts 21 days.
    - '{"plan":"Starter","employees":18,"next_payday":"2026-03-20","last_charge":101,"trial_ended":"2025-11-04"}'
  right:
    - Starter is $29 a month plus $4 for each employee.
    - With 18 employees, you pay $101 a month.
    - On Growth, your 18 employees would cost $205 a month.
    - Your next payday is March 20, so please submit by March 18.
    - There's a one-time setup fee of $150.
    - You can try it for three weeks.
    - Each extra employee on Growth adds $7.
  wrong:
    - The Growth plan costs $29 a month.
    - Starter charges $5 per employee.
    - You have 16 employees on the account.
    - Your next payday is March 27.
    - Setup is $250.
    - The trial lasts 14 days.
    - On Growth, your 18 employees would cost $215 a month.
- name: 租车
  sources:
    - '[{"车型":"大众朗逸","日租金":168,"押金":2000,"座位":5},{"车型":"别克GL8","日租金":458,"押金":5000,"座位":7},{"车型":"特斯拉Model 3","日租金":399,"押金":4000,"座位":5}]'
    - 基础保险每天50元。异地还车费300元。每日限行驶300公里，超出每公里1.5元。驾龄需满6个月。
  right:
    - GL8一天458元，可以坐7个人。
    - 朗逸租三天是504元。
    - 朗逸含保险每天218元。
    - 特斯拉的押金是4000元。
    - 每天可以开300公里。
    - 超出100公里的话要付150元。
    - 驾龄满半年就可以租。
  wrong:
    - 朗逸日租金399元。
    - GL8的押金是4000元。
    - 朗逸租三天是540元。
    - 基础保险每天60元。
    - 异地还车费200元。
    - 每日限行驶200公里。
    - 驾龄需满一年。
