name: Mei
flows:
  refund:
    title: refund request
    words: [refund]
    slots:
      order: { type: code, pattern: 'A-\d{4}', label: order number, ask: "Which order is it?" }
      amount: { type: money, unit: USD, label: amount, ask: "How much?" }
    steps:
      - collect: [order, amount]
      - confirm: "Refund {amount} on {order}?"
      - desk: "Refund {amount} on {order}."
        approval: { amount: { above: 100 } }
      - end: "Your request for {order} is with the desk."
