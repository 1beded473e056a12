name: "小清"
flows:
  book_exam:
    title: { en: "eye exam booking", zh: "预约验光" }
    words: ["预约", "约验光", "book"]
    slots:
      date: { type: date, min: 0, max: 90, label: "日期", ask: "您想哪天来验光？" }
      time: { type: time, label: "时间", ask: "您几点方便？" }
    steps:
      - collect: [date, time]
      - confirm: "为您预约{date} {time}验光，可以吗？"
      - desk: "顾客预约验光：{date} {time}。"
      - end: "您的预约已交给验光师安排。"
  return_order:
    title: { en: "product return", zh: "退货申请" }
    words: ["退货", "退掉", "return"]
    slots:
      order:
        {
          type: code,
          pattern: 'QL-\d{5}',
          label: "订单号",
          ask: "请问订单号是多少？格式如QL-12345。",
        }
    steps:
      - collect: [order]
      - confirm: "确认为订单{order}申请退货吗？"
      - desk: "顾客申请退货，订单{order}。"
      - end: "您的退货申请已交给门店处理。"
