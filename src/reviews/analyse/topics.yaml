# `says` is how a message names the topic, and `scene` what its picture shows.
room:
  names: { en: Room, zh: 房间 }
  says: { en: the room, zh: 房间 }
  scene: a bright, tidy guest room in morning light
  words: room, suite, bedroom, balcony, wardrobe, furniture, air conditioning, air conditioner, aircon, ac, heating, heater, tv, minibar, 房间, 客房, 套房, 房型, 阳台, 家具, 空调, 暖气, 电视
sleep:
  names: { en: Bed and sleep, zh: 床与睡眠 }
  says: { en: the bed, zh: 床品 }
  scene: a freshly made bed with soft pillows
  words: bed, mattress/es, pillow, duvet, blanket, linen, sheet, sleep/ing, slept, 床, 床垫, 枕头, 被子, 床品, 睡, 睡眠
bathroom:
  names: { en: Bathroom, zh: 卫浴 }
  says: { en: the bathroom, zh: 卫浴设施 }
  scene: folded white towels in a calm bathroom
  words: bathroom, shower, toilet, restroom, bath/tub, towel, toiletries, hot water, water pressure, sink, 卫生间, 浴室, 淋浴, 马桶, 浴缸, 毛巾, 热水, 洗手间, 厕所, 洗澡
cleanliness:
  names: { en: Cleanliness, zh: 卫生 }
  says: { en: the cleanliness, zh: 卫生状况 }
  scene: sunlight on a spotless table with fresh flowers
  words: clean/ed/ing/liness, spotless, immaculate, dirty, filthy, dust/y, stain/ed, mould/y, mold/y, smell/y/ed, housekeeping, hygiene, cockroach/es, bed bug, 卫生, 干净, 整洁, 脏, 灰尘, 污渍, 异味, 霉味, 发霉, 蟑螂, 打扫, 一尘不染
noise:
  names: { en: Noise, zh: 噪音 }
  says: { en: the noise, zh: 噪音 }
  praised: { en: the peace and quiet, zh: 安静的环境 }
  scene: a still lake at dawn
  words: noise, noisy, loud, quiet, peaceful, silent, soundproof/ing/ed, thin wall, construction, 噪音, 吵, 嘈杂, 隔音, 安静, 施工
food:
  names: { en: Food and drink, zh: 餐饮 }
  says: { en: the food and drink, zh: 餐饮 }
  scene: a table laid with fresh seasonal dishes
  words: food, meal, dinner, lunch, dish/es, menu, dessert, steak, fish, chicken, pizza, pasta, salad, soup, burger, seafood, appetizer, entree, sauce, portion, wine, drink, cocktail, coffee, beer, snack, chef, taste/d, tasty, delicious, bland, flavor, flavour, 菜, 菜品, 味道, 口味, 口感, 好吃, 难吃, 好喝, 餐食, 飞机餐, 晚餐, 午餐, 甜品, 饮料, 咖啡, 汤, 肉, 鱼, 虾, 米饭, 分量, 份量, 食材, 蛋糕, 火锅
breakfast:
  names: { en: Breakfast, zh: 早餐 }
  says: { en: the breakfast, zh: 早餐 }
  scene: breakfast with coffee, fruit and warm bread by a window
  words: breakfast, brunch, buffet, 早餐, 早饭, 早点, 自助餐
service:
  names: { en: Service, zh: 服务 }
  says: { en: the service, zh: 服务 }
  scene: a welcoming counter with a bell and flowers
  words: service, staff, waiter, waitress/es, server, host/ess, manager, management, reception/ist, front desk, concierge, crew, attendant, employee, support, seller, rude, friendly, helpful, attentive, 服务, 服务员, 态度, 前台, 员工, 店员, 老板, 经理, 客服, 售后, 空姐, 空乘, 乘务员, 工作人员, 卖家, 热情
booking:
  names: { en: Booking and check-in, zh: 预订与登记 }
  says: { en: the booking and check-in, zh: 预订和登记手续 }
  scene: a suitcase in a sunlit lobby
  words: check in, checkin, check out, checkout, booking, reservation, boarding, overbooked, 预订, 预定, 预约, 订位, 办理入住, 入住手续, 退房, 值机, 登机
waiting:
  names: { en: Waiting and delays, zh: 等候与延误 }
  says: { en: the wait, zh: 等候时间 }
  praised: { en: the good timing, zh: 准时和高效 }
  scene: a clear morning sky over an open road
  words: wait/ed/ing, queue/d, delay/ed, late, on time, punctual, cancelled, canceled, 排队, 等位, 等了, 等待, 上菜, 延误, 晚点, 准时, 准点
price:
  names: { en: Price, zh: 价格 }
  says: { en: the price, zh: 价格 }
  praised: { en: the value, zh: 性价比 }
  scene: a small wrapped parcel on a wooden table
  words: price/d/y, cost, value, expensive, overpriced, cheap, affordable, bargain, deal, fee, charge/d, overcharged, bill, money, subscription, 价格, 价钱, 价位, 性价比, 贵, 便宜, 实惠, 划算, 收费, 费用, 人均, 团购
location:
  names: { en: Location, zh: 位置 }
  says: { en: the location, zh: 位置 }
  scene: a pleasant street in the late afternoon
  words: location, located, neighborhood, neighbourhood, downtown, walking distance, metro, subway, station, beach, mall, 位置, 地段, 交通, 地铁, 周边, 附近, 好找, 难找, 商场
view:
  names: { en: View, zh: 景观 }
  says: { en: the view, zh: 景色 }
  scene: a wide view from a window at sunset
  words: view, scenery, skyline, sunset, overlook/ed/ing, 景观, 景色, 风景, 海景, 江景, 夜景, 视野
atmosphere:
  names: { en: Atmosphere, zh: 环境 }
  says: { en: the atmosphere, zh: 环境氛围 }
  scene: a warm interior with soft lamps
  words: atmosphere, ambiance, ambience, decor, vibe, music, lobby, lighting, interior, setting, 环境, 氛围, 装修, 装潢, 大堂, 音乐, 灯光
facilities:
  names: { en: Facilities, zh: 设施 }
  says: { en: the facilities, zh: 设施 }
  scene: a calm swimming pool with loungers
  words: pool, gym, spa, sauna, elevator, lift, facilities, amenities, lounge, garden, 设施, 泳池, 健身房, 电梯, 水疗, 休息室, 花园
wifi:
  names: { en: Wi-Fi, zh: 网络 }
  says: { en: the Wi-Fi, zh: 网络 }
  scene: a laptop and a cup of tea on a quiet desk
  words: wifi, wi fi, internet, 网络, 网速, 无线网
parking:
  names: { en: Parking, zh: 停车 }
  says: { en: the parking, zh: 停车 }
  scene: a tree-lined driveway
  words: parking, valet, garage, car park, 停车, 车位, 停车场
flight:
  names: { en: Flight, zh: 航班 }
  says: { en: the flight, zh: 航班 }
  scene: clouds at sunrise seen from a plane window
  words: flight, plane, aircraft, landing, takeoff, pilot, cabin, 航班, 飞机, 飞行, 起飞, 降落, 机舱
seat:
  names: { en: Seats, zh: 座位 }
  says: { en: the seating, zh: 座位 }
  scene: a comfortable seat by a window
  words: seat/ing, legroom, leg room, chair, 座位, 座椅, 腿部空间
luggage:
  names: { en: Luggage, zh: 行李 }
  says: { en: the baggage handling, zh: 行李服务 }
  scene: a neatly packed suitcase
  words: luggage, baggage, suitcase, 行李, 托运
delivery:
  names: { en: Delivery, zh: 配送 }
  says: { en: the delivery, zh: 配送 }
  scene: a parcel on a sunny doorstep
  words: delivery, delivered, shipping, shipped, courier, package, packaging, parcel, 物流, 快递, 配送, 发货, 送货, 包装, 外卖
returns:
  names: { en: Returns, zh: 退换货 }
  says: { en: the returns process, zh: 退换流程 }
  scene: a tidy counter with a wrapped box
  words: refund/ed, return policy, returned it, exchange, warranty, replacement, 退货, 退款, 换货, 保修
quality:
  names: { en: Product quality, zh: 产品质量 }
  says: { en: the quality, zh: 产品质量 }
  scene: a close view of fine materials on a workbench
  words: quality, product, item, material, fabric, stitching, zipper, sturdy, flimsy, durable, battery, screen, 质量, 品质, 产品, 商品, 做工, 材质, 面料, 电池, 续航, 屏幕
fit:
  names: { en: Size and fit, zh: 尺码 }
  says: { en: the fit, zh: 尺码 }
  scene: folded clothes and a tape measure
  words: fit, sizing, true to size, runs small, runs large, 尺码, 尺寸, 合身, 版型
app:
  names: { en: App and website, zh: 应用与网站 }
  says: { en: the app, zh: 应用体验 }
  scene: a phone on a clear desk
  words: app, website, interface, feature, update, login, log in, sync, notification, ads, crash/es/ed/ing, bug/gy, 应用, 软件, 网站, 界面, 功能, 更新, 版本, 登录, 广告, 闪退, 卡顿
