/** The settings and documents of the workspace that a release's database is made in. */
export const FILES: Record<string, string> = {
  "rapport.yaml": `region: US
models:
  embedding: { provider: none }
`,
  "brand.yaml": `name: Willow
forbidden: [cheap]
`,
  "agents/default.yaml": `name: Mei
flows:
  refund:
    title: refund request
    words: [refund]
    slots:
      order: { type: code, pattern: 'A-\\d{4}', label: order number, ask: "Which order is it?" }
      amount: { type: money, unit: USD, label: amount, ask: "How much?" }
    steps:
      - collect: [order, amount]
      - confirm: "Refund {amount} on {order}?"
      - desk: "Refund {amount} on {order}."
        approval: { amount: { above: 100 } }
      - end: "Your request for {order} is with the desk."
`,
  "channels/note.yaml": `title: Note
variants: 2
fields:
  text: { about: the note, max: 200 }
`,
  "knowledge/delivery.md": "# Delivery\n\nDelivery takes three working days.\n",
  "knowledge/invoice.md": "# 发票\n\n电子发票会发到您的邮箱。\n",
};
