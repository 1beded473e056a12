name: "Posy"
flows:
  consultation:
    title: { en: "consultation booking", zh: "预约花艺咨询" }
    words: ["book", "consultation", "appointment"]
    slots:
      date:
        { type: date, min: 0, max: 365, label: "date", ask: "Which day would you like to come in?" }
      time: { type: time, label: "time", ask: "What time suits you?" }
    steps:
      - collect: [date, time]
      - confirm: "Book a consultation on {date} at {time}?"
      - desk: "Consultation requested on {date} at {time}."
      - end: "Your consultation request is with our florists."
  cancel_order:
    title: { en: "order cancellation", zh: "取消订单" }
    words: ["cancel", "cancel order"]
    slots:
      order:
        {
          type: code,
          pattern: 'FT-\d{5}',
          label: "order number",
          ask: "What is the order number? It looks like FT-12345.",
        }
    steps:
      - collect: [order]
      - confirm: "Cancel order {order}?"
      - desk: "Cancel order {order}."
      - end: "Your cancellation has been sent to the shop."
