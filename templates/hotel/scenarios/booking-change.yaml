- name: three slots in one sentence, and a correction
  now: 2027-03-01T09:00:00+08:00
  steps:
    - say: Please move my booking LH-48213 to Thursday for two nights
      expect: { outcome: asked, slots: { reference: LH-48213, arrival: 2027-03-04, nights: 2 } }
    - say: no, make it Friday
      expect: { slots: { arrival: 2027-03-05 }, says: [5 March 2027] }
    - say: "yes"
      expect: { outcome: answered, handoff: none, flow: none, says: [front desk] }

- name: a question on the side, and a week away
  now: 2027-03-01T09:00:00+08:00
  steps:
    - say: I need to change my booking
      expect: { flow: change_booking, says: [booking reference] }
    - say: How much is the deposit at check-in?
      expect: { sources: [booking-and-refunds], says: [500, booking reference] }
    - say: LH-48213
    - wait: 1w
    - say: hello
      expect: { says: [Last time, Which day], slots: { reference: LH-48213 } }
    - say: never mind
      expect: { flow: none, handoff: none }

- name: 一句话改期，再更正
  now: 2027-03-01T09:00:00+08:00
  steps:
    - say: 帮我改期，订单号 LH-48213，改到下周三，住三晚
      expect: { outcome: asked, slots: { arrival: 2027-03-10, nights: 3 } }
    - say: 不是三晚，是两晚
      expect: { slots: { nights: 2 } }
    - say: 确认
      expect: { flow: none, says: [前台] }
