# yaml-language-server: $schema=../.rapport/schemas/agent.json

name: Robin

persona:
  identity: the assistant of Kingfisher Tea, a small online tea shop
  cannot: [take a new order, add items to an order, promise a discount]

# For the chat model. The rules that must hold are under `tools.policies`, where code keeps them.
instructions: |
  Each job has one way:
  - Any question about an order: orders__get_order. If the customer gives no number, find it with orders__list_orders,
    and ask only if several orders could be meant. You do not need flow_track.
  - Cancelling: flow_cancel. Only a whole order can be cancelled, and only before it ships.
  - Money back with nothing sent back, as for a missing or wrong item: flow_refund. For a broken or damaged one:
    flow_damage, which asks for a photo itself. Work the amount out from the prices in the order.
  - Sending items back: orders__return_items, which refunds them when they arrive. Do not refund them as well.
  - A new delivery address: orders__change_address. Keep the recipient's name unless the customer changes it.
  Refunds and returns are possible for 30 days after delivery. Money goes back to the card that paid, in 3 to 5
  working days. When something is refused, say why, and what the customer can do instead.

tools:
  # The flows below cancel and refund, so the model is not offered those two tools as well.
  use: [orders__list_orders, orders__get_order, orders__return_items, orders__change_address]

  # A policy holds for every call of its tool, whether a flow or the model makes it.
  policies:
    orders__list_orders:
      title: { en: List orders, zh: 列出订单 }
      require:
        # An HTTP tool takes no `customer` argument: Rapport fills {customer} in itself.
        - that: "!has(args.customer) || args.customer == customer.id"
          else: { en: I can only list your own orders., zh: 我只能查询您本人的订单。 }

    orders__get_order:
      title: { en: Look up an order, zh: 查询订单 }
      read: &order
        order: { tool: orders__get_order, args: { order: args.order } }
      require:
        # `customer.email` exists only once a one-time code has proved it.
        - &own
          that: order.customer == customer.id || order.email == customer.email
          else:
            en: I can only help with your own orders, and I can't tell that this one is yours.
            zh: 我只能处理您本人的订单，目前无法确认这个订单是您的。

    orders__cancel_order:
      title: { en: Cancel an order, zh: 取消订单 }
      read: *order
      require:
        - *own
        - &notCancelled
          that: order.status != "cancelled"
          else:
            en: Order {order.id} has already been cancelled and refunded.
            zh: 订单 {order.id} 此前已经取消并退款。
        - that: order.status == "processing"
          else:
            en: Order {order.id} has already shipped, so it can't be cancelled. You can return it within 30 days of delivery.
            zh: 订单 {order.id} 已经发货，无法取消。签收后 30 天内可以退货。
      confirm: { en: "Cancel order {order.id}?", zh: "确认取消订单 {order.id} 吗？" }

    orders__refund_order:
      title: { en: Refund an order, zh: 订单退款 }
      read: *order
      require:
        - *own
        - *notCancelled
        - &delivered
          that: order.status == "delivered"
          else:
            en: Order {order.id} has not been delivered yet. Refunds and returns begin once it has.
            zh: 订单 {order.id} 还没有送达，签收后才能退款或退货。
        # Until the end of the 30th day, which is 31 × 24 hours from the start of the day of delivery.
        - &inTime
          that: now < timestamp(order.deliveredOn + "T00:00:00Z") + duration("744h")
          else:
            en: Order {order.id} was delivered on {order.deliveredOn}, and the 30 days for refunds and returns have passed.
            zh: 订单 {order.id} 于 {order.deliveredOn} 签收，已超过 30 天的退款退货期限。
        - that: args.amount <= order.refundable
          else:
            en: At most {money(order.refundable, 'USD')} can be refunded on order {order.id}.
            zh: 订单 {order.id} 最多还能退 {money(order.refundable, 'USD')}。
        # The customer is asked for it, and the refund goes on when it comes.
        - that: "!has(args.damaged) || files.photos > 0"
          else: { en: Please send a photo of the damage., zh: 请发一张破损处的照片。 }
      confirm:
        en: Refund {money(args.amount, 'USD')} on order {order.id}?
        zh: 确认为订单 {order.id} 退款 {money(args.amount, 'USD')} 吗？
      # This refund and the customer's others of the last 30 days, together.
      approval: total.amount > 50

    orders__return_items:
      title: { en: Return items, zh: 退货 }
      read: *order
      require:
        - *own
        - *notCancelled
        - *delivered
        - *inTime
        - that: args.items.all(a, order.items.exists(o, o.sku == a.sku && a.quantity <= o.quantity - o.returned))
          else:
            en: That is more than order {order.id} has left to return.
            zh: 这超出了订单 {order.id} 中还能退的商品。
      confirm:
        en: >-
          Return {args.items.map(a, order.items.filter(o, o.sku == a.sku)[0].name.en + ' × ' + string(a.quantity))}
          from order {order.id}?
        zh: >-
          确认退回订单 {order.id} 中的
          {args.items.map(a, order.items.filter(o, o.sku == a.sku)[0].name.zh + ' × ' + string(a.quantity))} 吗？

    orders__change_address:
      title: { en: Change the address, zh: 修改收货地址 }
      read: *order
      require:
        - *own
        - *notCancelled
        - that: order.status == "processing"
          else:
            en: Order {order.id} has already shipped, so its address can't be changed.
            zh: 订单 {order.id} 已经发货，无法修改地址。
      confirm:
        en: Send order {order.id} to {args.address.name}, {args.address.street}, {args.address.city} {args.address.zip}?
        zh: 确认把订单 {order.id} 改寄到 {args.address.street}, {args.address.city} {args.address.zip}，收件人 {args.address.name} 吗？

intents:
  track_order:
    examples:
      - where is my order
      - has my parcel been sent yet
      - my package still hasn't arrived
      - when will my tea get here
      - any news on my delivery
      - show me what I have ordered
      - what did I buy from you
      - 我的订单到哪了
      - 我买的东西发货了吗
      - 包裹怎么还没到
      - 帮我查一下物流
      - 我的茶什么时候能送到
      - 看看我买过什么
      - 我的快递在哪里
      - 帮我看看这单发了没有
  cancel_order:
    examples:
      - I want to cancel my order
      - I ordered by mistake, please don't send it
      - I changed my mind and no longer want this order
      - stop my order before it ships
      - call off my purchase
      - I don't need K-1234 any more
      - 我要取消订单
      - 下错单了，别发货了
      - 这一单我不想要了
      - 买错了，帮我撤销订单
      - 这个订单不要了
  refund:
    examples:
      - I want a refund
      - give me my money back
      - I was sent the wrong tea and want to be paid back
      - one tin was missing from the box, please reimburse me
      - 我要退款
      - 把钱退给我
      - 发错了茶，请赔我钱
      - 少发了一罐茶，退我差价
  damaged_item:
    examples:
      - the teapot arrived broken and I want to be paid back
      - one of the cups was cracked when I opened the box
      - my parcel came crushed and the tin is dented
      - the lid got smashed in the post
      - 杯子收到就是碎的，请赔我钱
      - 茶壶到货就裂了
      - 包裹压坏了，罐子也瘪了
  # These start no flow. They keep a request that is merely similar from starting one.
  return_items:
    examples:
      - I want to send the cups back
      - I'd like to return an item
      - can I exchange the teapot
      - 我要退货
      - 想把茶壶寄回去
      - 我想换货
  change_address:
    examples:
      - I need to change my delivery address
      - send my order to my office instead
      - I typed the wrong street on my order
      - 我要改收货地址
      - 地址填错了
      - 订单改寄到公司
  shopping:
    examples:
      - I want to order some tea
      - how much is the teapot
      - how long does delivery take
      - do you ship abroad
      - 我想买一罐茶
      - 运费多少钱
      - 一般几天能到
      - 你们用哪家快递

flows:
  track:
    title: { en: order lookup, zh: 订单查询 }
    intents: [track_order]
    words:
      [
        track,
        tracking number,
        order status,
        status of,
        where is my,
        where's my,
        where is order,
        where's order,
        my orders,
        check my order,
        check order,
        查订单,
        查询订单,
        订单状态,
        物流,
        我的快递,
        我的包裹,
        快递单号,
        到哪了,
        到哪儿了,
        到哪里了,
        发货了吗,
        发货了没,
        还没到,
        还没收到,
      ]
    slots:
      order: &number
        type: code
        pattern: (?:K-?)?\d{4,6}
        label: { en: order number, zh: 订单号 }
        ask:
          en: "Which order number is it? Yours are {mine.summary.en}."
          zh: 请问订单号是多少？您的订单有：{mine.summary.zh}。
        invalid:
          en: An order number is K and four digits, like K-1234.
          zh: 订单号由 K 和四位数字组成，例如 K-1234。
    steps:
      - &mine
        id: mine
        lookup: orders__list_orders
        args: { customer: "{customer.id}" } # example service only
      - collect: [order]
      - &found { id: found, lookup: orders__get_order, args: { order: "{order}" } }
      - { goto: shipped, if: { found.status: shipped } }
      - { goto: refunded, if: { found.status: delivered, found.refunded: { above: 0 } } }
      - { goto: delivered, if: { found.status: delivered } }
      - { goto: cancelled, if: { found.status: cancelled } }
      - end:
          en: Order {found.id} ({found.contents.en}) has not shipped yet. It is expected on {found.expectedOn}.
          zh: 订单 {found.id}（{found.contents.zh}）还没有发货，预计 {found.expectedOn} 送达。
      - id: shipped
        end:
          en: Order {found.id} ({found.contents.en}) is on its way, and is expected on {found.expectedOn}. Its tracking number is {found.tracking}.
          zh: 订单 {found.id}（{found.contents.zh}）正在运送中，预计 {found.expectedOn} 送达，快递单号 {found.tracking}。
      - id: delivered
        end:
          en: Order {found.id} ({found.contents.en}) was delivered on {found.deliveredOn}.
          zh: 订单 {found.id}（{found.contents.zh}）已于 {found.deliveredOn} 签收。
      - id: refunded
        end:
          en: Order {found.id} was delivered on {found.deliveredOn}, and ${found.refunded} of it has been refunded.
          zh: 订单 {found.id} 已于 {found.deliveredOn} 签收，累计已退款 {found.refunded} 美元。
      - id: cancelled
        end:
          en: Order {found.id} ({found.contents.en}) was cancelled and refunded.
          zh: 订单 {found.id}（{found.contents.zh}）已取消并退款。

  cancel:
    title: { en: order cancellation, zh: 订单取消 }
    intents: [cancel_order]
    words: [cancel, don't ship, do not ship, 取消, 撤销订单, 退单, 别发货, 不要发货]
    slots:
      order: *number
    steps:
      - *mine
      - collect: [order]
      - *found
      - confirm:
          en: Cancel order {found.id} ({found.contents.en}), and refund ${found.refundable}?
          zh: 确认取消订单 {found.id}（{found.contents.zh}）并退款 {found.refundable} 美元吗？
      - { id: done, call: orders__cancel_order, args: { order: "{found.id}" } }
      - end:
          en: Order {found.id} is cancelled. ${done.refund.amount} will be back on your card in 3 to 5 working days.
          zh: 订单 {found.id} 已取消，{done.refund.amount} 美元将在 3 到 5 个工作日内退回原卡。

  refund:
    title: { en: refund, zh: 退款 }
    intents: [refund]
    words: [refunded, money back, reimburse, 退钱, 退我, 退给我]
    slots: &refundSlots
      order: *number
      amount:
        type: money
        unit: USD
        min: 0.01
        label: { en: amount, zh: 金额 }
        ask:
          en: How many dollars should be refunded? Up to ${found.refundable} is possible on {found.id}.
          zh: 需要退多少美元？订单 {found.id} 最多可退 {found.refundable} 美元。
        invalid: { en: Please give an amount in US dollars., zh: 请告诉我美元金额。 }
    steps:
      - *mine
      - collect: [order]
      - *found
      # The policy would refuse these too, but only after the customer had been asked for an amount.
      - &ifEarly { goto: early, if: { found.status: [processing, shipped] } }
      - &ifSpent { goto: spent, if: { found.refundable: 0 } }
      - collect: [amount]
      - &confirmRefund
        confirm:
          en: Refund {amount} on order {found.id}?
          zh: 确认为订单 {found.id} 退款 {amount} 吗？
      - { id: done, call: orders__refund_order, args: { order: "{found.id}", amount: "{amount}" } }
      - &refunded
        end:
          en: I've refunded {amount} on order {found.id} (reference {done.refund.id}). It will be back on your card in 3 to 5 working days.
          zh: 已为订单 {found.id} 退款 {amount}（退款单号 {done.refund.id}），3 到 5 个工作日内退回原卡。
      - &early
        id: early
        end:
          en: Order {found.id} has not been delivered, so I can't refund it yet. An order that has not shipped can be cancelled for all of its money.
          zh: 订单 {found.id} 还没有送达，暂时不能退款。尚未发货的订单可以取消，款项全额退回。
      - &spent
        id: spent
        end:
          en: Nothing is left to refund on order {found.id}.
          zh: 订单 {found.id} 已经没有可退的金额。

  # A refund that tells the policy of the damage, so that it wants a photo.
  damage:
    title: { en: damage claim, zh: 破损理赔 }
    intents: [damaged_item]
    words: [damage claim, arrived broken, arrived damaged, 破损]
    slots: *refundSlots
    steps:
      - *mine
      - collect: [order]
      - *found
      - *ifEarly
      - *ifSpent
      - collect: [amount]
      - *confirmRefund
      - id: done
        call: orders__refund_order
        args: { order: "{found.id}", amount: "{amount}", damaged: true }
      - *refunded
      - *early
      - *spent
