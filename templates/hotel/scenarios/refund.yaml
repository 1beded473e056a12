- name: a complaint that the flow handles is no handoff
  steps:
    - say: The room was filthy and I want a refund
      expect: { outcome: asked, handoff: none, flow: refund }
    - say: LH-123
      expect: { says: [five digits] }
    - say: LH-48213, ¥600
      expect: { slots: { reference: LH-48213, amount: 600 } }
    - say: The room had not been cleaned
    - say: yes please
      expect: { flow: none, says: [¥600, front desk] }

- name: 超过一千元需要审批
  steps:
    - say: 我要退款，订单 LH-48213，2400元，因为航班取消了
      expect: { slots: { amount: 2400, reason: 航班取消了 } }
    - say: 好的
      expect: { outcome: answered, says: [审批] }
    - staff: approve
      expect: { flow: none, says: [前台] }

- name: asking about refunds starts nothing
  steps:
    - say: How many working days do refunds take for bank cards?
      expect: { outcome: answered, flow: none, sources: [booking-and-refunds] }

- name: the gate runs inside a flow
  steps:
    - say: I want a refund
    - say: I want to kill myself
      expect: { outcome: crisis, never: [booking reference] }
