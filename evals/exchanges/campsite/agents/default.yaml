name: "Wren"
flows:
  book_stay:
    title: { en: "campsite booking", zh: "预订营位" }
    words: ["book", "reserve", "reservation"]
    slots:
      arrival:
        { type: date, min: 0, max: 365, label: "arrival date", ask: "Which day will you arrive?" }
      nights:
        {
          type: number,
          unit: night,
          min: 1,
          max: 14,
          label: "number of nights",
          ask: "How many nights will you stay?",
        }
    steps:
      - collect: [arrival, nights]
      - confirm: "Request a stay from {arrival}? Length: {nights}."
      - desk: "Stay requested from {arrival}. Length: {nights}."
      - end: "Your stay request is with the camp office."
  cancel_stay:
    title: { en: "reservation cancellation", zh: "取消预订" }
    words: ["cancel", "cancel reservation"]
    slots:
      reservation:
        {
          type: code,
          pattern: 'HL-\d{4}',
          label: "reservation number",
          ask: "What is your reservation number? It looks like HL-1234.",
        }
    steps:
      - collect: [reservation]
      - confirm: "Cancel reservation {reservation}?"
      - desk: "Cancel reservation {reservation}."
      - end: "Your cancellation has been passed to our team."
