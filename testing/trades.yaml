# Flows of several trades, written as a team would from the manual: few words, and mostly no intents.
restaurant:
  book_table:
    title: { en: table reservation, zh: 订位 }
    words: [book a table, reserve a table, 订桌, 预订]
    slots:
      date:
        {
          type: date,
          min: 0,
          max: 60,
          label: { en: date, zh: 日期 },
          ask: { en: "Which day?", zh: 哪天？ },
        }
      time: { type: time, label: { en: time, zh: 时间 }, ask: { en: "What time?", zh: 几点？ } }
      party:
        {
          type: number,
          min: 1,
          max: 12,
          label: { en: party size, zh: 人数 },
          ask: { en: "How many people?", zh: 几位？ },
        }
      name:
        {
          type: text,
          label: { en: name, zh: 姓名 },
          ask: { en: "Under what name?", zh: 请问贵姓？ },
        }
    steps:
      - collect: [date, time, party, name]
      - confirm:
          {
            en: "{party} on {date} at {time}, for {name}?",
            zh: "{date} {time}，{party}位，{name}，确认吗？",
          }
      - desk: Book {party} on {date} at {time} for {name}.
      - end: { en: Sent., zh: 已提交。 }
  cancel_table:
    title: { en: reservation cancellation, zh: 取消订位 }
    words: [cancel, 取消]
    slots:
      phone:
        {
          type: phone,
          label: { en: phone number, zh: 手机号 },
          ask: { en: "Your phone number?", zh: 您的手机号？ },
        }
    steps:
      - collect: [phone]
      - confirm: { en: "Cancel the table for {phone}?", zh: "确认取消 {phone} 的订位吗？" }
      - desk: Cancel {phone}.
      - end: { en: Sent., zh: 已提交。 }
guesthouse:
  book_room:
    title: { en: room booking, zh: 订房 }
    words: [book a room, 预订房间]
    slots:
      check_in:
        {
          type: date,
          min: 0,
          label: { en: check-in date, zh: 入住日期 },
          ask: { en: "When do you check in?", zh: 哪天入住？ },
        }
      check_out:
        {
          type: date,
          min: 1,
          label: { en: check-out date, zh: 退房日期 },
          ask: { en: "When do you check out?", zh: 哪天退房？ },
        }
      adults:
        {
          type: number,
          min: 1,
          max: 6,
          label: { en: adults, zh: 成人 },
          ask: { en: "How many adults?", zh: 几位成人？ },
        }
      children:
        {
          type: number,
          max: 6,
          label: { en: children, zh: 儿童 },
          ask: { en: "How many children?", zh: 几位儿童？ },
        }
    steps:
      - collect: [check_in, check_out, adults, children]
      - confirm:
          {
            en: "{check_in} to {check_out}, {adults} + {children}?",
            zh: "{check_in}至{check_out}，{adults}大{children}小，确认吗？",
          }
      - desk: Book {check_in} to {check_out}.
      - end: { en: Sent., zh: 已提交。 }
cars:
  rent:
    title: { en: car rental, zh: 租车 }
    words: [rent a car, hire a car]
    slots:
      city:
        {
          type: text,
          label: { en: city, zh: 城市 },
          ask: { en: "In which city?", zh: 在哪个城市取车？ },
        }
      pickup:
        {
          type: date,
          min: 0,
          label: { en: pick-up date, zh: 取车日期 },
          ask: { en: "When do you pick it up?", zh: 哪天取车？ },
        }
      days:
        {
          type: number,
          unit: day,
          min: 1,
          max: 30,
          label: { en: number of days, zh: 天数 },
          ask: { en: "For how many days?", zh: 租几天？ },
        }
      size:
        type: choice
        label: { en: car type, zh: 车型 }
        options: { small: [compact, small, 小型车], suv: [SUV, 越野车], van: [van, 商务车] }
        ask: { en: "A compact, an SUV or a van?", zh: 小型车、越野车还是商务车？ }
      cover:
        {
          type: boolean,
          label: { en: insurance, zh: 保险 },
          ask: { en: "Do you want insurance?", zh: 需要保险吗？ },
        }
    steps:
      - collect: [city, pickup, days, size, cover]
      - confirm:
          {
            en: "{size} in {city} from {pickup} for {days} days, insurance: {cover}?",
            zh: "{city}，{pickup}起{days}天，{size}，保险：{cover}，确认吗？",
          }
      - desk: Rent {size}.
      - end: { en: Sent., zh: 已提交。 }
repairs:
  visit:
    title: { en: repair visit, zh: 上门维修 }
    words: [repair, technician, 报修, 维修]
    slots:
      day:
        {
          type: date,
          min: 0,
          label: { en: day, zh: 日期 },
          ask: { en: "Which day suits you?", zh: 哪天方便？ },
        }
      from:
        {
          type: time,
          label: { en: earliest time, zh: 开始时间 },
          ask: { en: "From what time?", zh: 几点开始有人？ },
        }
      until:
        {
          type: time,
          label: { en: latest time, zh: 结束时间 },
          ask: { en: "Until what time?", zh: 到几点？ },
        }
      address:
        {
          type: text,
          label: { en: address, zh: 地址 },
          ask: { en: "What is the address?", zh: 地址是哪里？ },
        }
    steps:
      - collect: [day, from, until, address]
      - confirm:
          {
            en: "{day}, {from} to {until}, at {address}?",
            zh: "{day} {from}到{until}，{address}，确认吗？",
          }
      - desk: Visit {address}.
      - end: { en: Sent., zh: 已提交。 }
  status:
    title: { en: repair status, zh: 维修进度 }
    words: [status, 进度]
    slots:
      ticket:
        {
          type: code,
          pattern: 'R-\d{4}',
          label: { en: ticket number, zh: 工单号 },
          ask: { en: "Which ticket?", zh: 工单号是多少？ },
        }
    steps:
      - collect: [ticket]
      - { id: found, lookup: find_order, args: { order: "{ticket}" } }
      - end: "{ticket}: {found.state}"
clinic:
  appointment:
    title: { en: dental appointment, zh: 预约看牙 }
    words: [appointment, 预约, 挂号]
    slots:
      service:
        type: choice
        label: { en: treatment, zh: 项目 }
        options:
          {
            cleaning: [cleaning, 洗牙],
            checkup: [check-up, checkup, 检查],
            filling: [filling, 补牙],
          }
        ask: { en: "A cleaning, a check-up or a filling?", zh: 洗牙、检查还是补牙？ }
      date:
        { type: date, min: 0, label: { en: date, zh: 日期 }, ask: { en: "Which day?", zh: 哪天？ } }
      time: { type: time, label: { en: time, zh: 时间 }, ask: { en: "What time?", zh: 几点？ } }
      phone:
        {
          type: phone,
          label: { en: phone number, zh: 手机号 },
          ask: { en: "Your phone number?", zh: 您的手机号？ },
        }
    steps:
      - collect: [service, date, time, phone]
      - confirm:
          {
            en: "{service} on {date} at {time}, {phone}?",
            zh: "{date} {time}{service}，{phone}，确认吗？",
          }
      - desk: Book {service}.
      - end: { en: Sent., zh: 已提交。 }
shop:
  track:
    title: { en: order tracking, zh: 查物流 }
    words: [track, 查订单]
    slots:
      order:
        &order {
          type: code,
          pattern: 'K-\d{4}',
          label: { en: order number, zh: 订单号 },
          ask: { en: "Which order?", zh: 订单号是多少？ },
        }
    steps:
      - collect: [order]
      - { id: found, lookup: find_order, args: { order: "{order}" } }
      - end: "{order}: {found.state}"
  cancel:
    title: { en: order cancellation, zh: 取消订单 }
    words: [cancel, 取消]
    slots: { order: *order }
    steps:
      - collect: [order]
      - confirm: { en: "Cancel {order}?", zh: "确认取消 {order} 吗？" }
      - desk: Cancel {order}.
      - end: { en: Sent., zh: 已提交。 }
  refund:
    title: { en: refund request, zh: 退款申请 }
    words: [refund, money back, 退款]
    slots:
      order: *order
      amount:
        {
          type: money,
          unit: CNY,
          label: { en: amount, zh: 金额 },
          ask: { en: "How much?", zh: 退多少？ },
        }
      reason: { type: text, label: { en: reason, zh: 原因 }, ask: { en: "Why?", zh: 什么原因？ } }
    steps:
      - collect: [order, amount, reason]
      - confirm:
          {
            en: "Refund {amount} on {order}: {reason}?",
            zh: "{order} 退 {amount}，{reason}，确认吗？",
          }
      - desk: Refund {order}.
      - end: { en: Sent., zh: 已提交。 }
office:
  leave:
    title: { en: leave request, zh: 请假申请 }
    words: [time off, 请假]
    slots:
      kind:
        type: choice
        label: { en: kind of leave, zh: 假别 }
        options:
          {
            annual: [annual leave, holiday, 年假],
            sick: [sick leave, 病假],
            personal: [personal leave, 事假],
          }
        ask: { en: "Annual, sick or personal leave?", zh: 年假、病假还是事假？ }
      first:
        {
          type: date,
          label: { en: first day, zh: 开始日期 },
          ask: { en: "From when?", zh: 从哪天开始？ },
        }
      last:
        {
          type: date,
          label: { en: last day, zh: 结束日期 },
          ask: { en: "Until when?", zh: 到哪天？ },
        }
    steps:
      - collect: [kind, first, last]
      - confirm: { en: "{kind} from {first} to {last}?", zh: "{kind}，{first}至{last}，确认吗？" }
      - desk: Leave.
      - end: { en: Sent., zh: 已提交。 }
  meeting_room:
    title: { en: meeting room booking, zh: 会议室预订 }
    words: [meeting room, 会议室]
    slots:
      day:
        { type: date, min: 0, label: { en: day, zh: 日期 }, ask: { en: "Which day?", zh: 哪天？ } }
      at:
        {
          type: time,
          label: { en: start time, zh: 开始时间 },
          ask: { en: "From what time?", zh: 几点开始？ },
        }
      hours:
        {
          type: number,
          unit: hour,
          max: 8,
          label: { en: length, zh: 时长 },
          ask: { en: "For how long?", zh: 用多久？ },
        }
      email:
        { type: email, label: { en: email, zh: 邮箱 }, ask: { en: "Your email?", zh: 您的邮箱？ } }
    steps:
      - collect: [day, at, hours, email]
      - confirm: { en: "{day} at {at} for {hours} hours?", zh: "{day} {at}，{hours}小时，确认吗？" }
      - desk: Room.
      - end: { en: Sent., zh: 已提交。 }
bakery:
  cake:
    title: { en: cake order, zh: 蛋糕预订 }
    words: [order a cake, 订蛋糕]
    slots:
      flavour:
        type: choice
        label: { en: flavour, zh: 口味 }
        options:
          { chocolate: [chocolate, 巧克力], berry: [strawberry, 草莓], matcha: [matcha, 抹茶] }
        ask: { en: "Chocolate, strawberry or matcha?", zh: 巧克力、草莓还是抹茶？ }
      size:
        {
          type: number,
          unit: inch,
          min: 4,
          max: 14,
          label: { en: size, zh: 尺寸 },
          ask: { en: "How many inches?", zh: 几寸？ },
        }
      quantity:
        {
          type: number,
          min: 1,
          max: 20,
          label: { en: quantity, zh: 数量 },
          ask: { en: "How many?", zh: 要几个？ },
        }
      day:
        {
          type: date,
          min: 1,
          label: { en: pickup day, zh: 取货日期 },
          ask: { en: "For which day?", zh: 哪天取？ },
        }
      message:
        {
          type: text,
          label: { en: message, zh: 祝福语 },
          ask: { en: "What shall we write on it?", zh: 蛋糕上写什么？ },
        }
    steps:
      - collect: [flavour, size, quantity, day, message]
      - confirm:
          {
            en: "{quantity} × {size} inch {flavour} on {day}, “{message}”?",
            zh: "{quantity}个{size}寸{flavour}，{day}，“{message}”，确认吗？",
          }
      - desk: Bake.
      - end: { en: Sent., zh: 已提交。 }
  invoice:
    title: { en: invoice request, zh: 开发票 }
    words: [invoice, 发票]
    slots:
      company:
        {
          type: text,
          label: { en: company, zh: 抬头 },
          ask: { en: "To which company?", zh: 发票抬头是？ },
        }
      email:
        { type: email, label: { en: email, zh: 邮箱 }, ask: { en: "Your email?", zh: 您的邮箱？ } }
    steps:
      - collect: [company, email]
      - confirm: { en: "Invoice {company} at {email}?", zh: "{company}，{email}，确认吗？" }
      - desk: Invoice.
      - end: { en: Sent., zh: 已提交。 }
  stock:
    title: { en: stock check, zh: 库存查询 }
    words: [in stock, 有货]
    slots:
      item:
        type: choice
        label: { en: item, zh: 商品 }
        options: { croissant: [croissant, 可颂], bagel: [bagel, 贝果] }
        ask: { en: "Croissants or bagels?", zh: 可颂还是贝果？ }
    steps:
      - collect: [item]
      - { id: found, lookup: find_order, args: { order: "{item}" } }
      - end: "{item}: {found.state}"
