name: "小云"
flows:
  book_pickup:
    title: { en: "laundry pickup booking", zh: "预约上门取衣" }
    words: ["预约", "上门取衣", "上门取件", "book"]
    slots:
      date: { type: date, min: 0, max: 60, label: "取件日期", ask: "您希望哪天上门？" }
      time: { type: time, label: "取件时间", ask: "几点上门方便？" }
    steps:
      - collect: [date, time]
      - confirm: "为您预约{date} {time}上门取衣，可以吗？"
      - desk: "顾客预约上门取衣：{date} {time}。"
      - end: "您的预约已交给取件师傅。"
  cancel_order:
    title: { en: "order cancellation", zh: "取消订单" }
    words: ["取消", "退单", "cancel"]
    slots:
      order:
        {
          type: code,
          pattern: 'BY-\d{4}',
          label: "订单号",
          ask: "请问订单号是多少？格式如BY-1234。",
        }
    steps:
      - collect: [order]
      - confirm: "确认取消订单{order}吗？"
      - desk: "顾客要求取消订单{order}。"
      - end: "您的取消申请已交给前台处理。"
