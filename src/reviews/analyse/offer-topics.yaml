# Words for the topics that an offer may name without listing any. Nothing else reads them.
room: room, suite, bedroom, balcony, wardrobe, furniture, air conditioning, air conditioner, aircon, ac, heating, heater, tv, minibar, 房间, 客房, 套房, 房型, 阳台, 家具, 空调, 暖气, 电视
sleep: bed, mattress/es, pillow, duvet, blanket, linen, sheet, sleep/ing, slept, 床, 床垫, 枕头, 被子, 床品, 睡, 睡眠
bathroom: bathroom, shower, toilet, restroom, bath/tub, towel, toiletries, hot water, water pressure, sink, 卫生间, 浴室, 淋浴, 马桶, 浴缸, 毛巾, 热水, 洗手间, 厕所, 洗澡
cleanliness: clean/ed/ing/liness, spotless, immaculate, dirty, filthy, dust/y, stain/ed, mould/y, mold/y, smell/y/ed, housekeeping, hygiene, cockroach/es, bed bug, 卫生, 干净, 整洁, 脏, 灰尘, 污渍, 异味, 霉味, 发霉, 蟑螂, 打扫, 一尘不染
noise: noise, noisy, loud, quiet, peaceful, silent, soundproof/ing/ed, thin wall, construction, 噪音, 吵, 嘈杂, 隔音, 安静, 施工
food: food, meal, dinner, lunch, dish/es, menu, dessert, steak, fish, chicken, pizza, pasta, salad, soup, burger, seafood, appetizer, entree, sauce, portion, wine, drink, cocktail, coffee, beer, snack, chef, taste/d, tasty, delicious, bland, flavor, flavour, 菜, 菜品, 味道, 口味, 口感, 好吃, 难吃, 好喝, 餐食, 飞机餐, 晚餐, 午餐, 甜品, 饮料, 咖啡, 汤, 肉, 鱼, 虾, 米饭, 分量, 份量, 食材, 蛋糕, 火锅
breakfast: breakfast, brunch, buffet, 早餐, 早饭, 早点, 自助餐
service: service, staff, waiter, waitress/es, server, host/ess, manager, management, reception/ist, front desk, concierge, crew, attendant, employee, support, seller, rude, friendly, helpful, attentive, 服务, 服务员, 态度, 前台, 员工, 店员, 老板, 经理, 客服, 售后, 空姐, 空乘, 乘务员, 工作人员, 卖家, 热情
booking: check in, checkin, check out, checkout, booking, reservation, boarding, overbooked, 预订, 预定, 预约, 订位, 办理入住, 入住手续, 退房, 值机, 登机
waiting: wait/ed/ing, queue/d, delay/ed, late, on time, punctual, cancelled, canceled, 排队, 等位, 等了, 等待, 上菜, 延误, 晚点, 准时, 准点
price: price/d/y, cost, value, expensive, overpriced, cheap, affordable, bargain, deal, fee, charge/d, overcharged, bill, money, subscription, 价格, 价钱, 价位, 性价比, 贵, 便宜, 实惠, 划算, 收费, 费用, 人均, 团购
location: location, located, neighborhood, neighbourhood, downtown, walking distance, metro, subway, station, beach, mall, 位置, 地段, 交通, 地铁, 周边, 附近, 好找, 难找, 商场
view: view, scenery, skyline, sunset, overlook/ed/ing, 景观, 景色, 风景, 海景, 江景, 夜景, 视野
atmosphere: atmosphere, ambiance, ambience, decor, vibe, music, lobby, lighting, interior, setting, 环境, 氛围, 装修, 装潢, 大堂, 音乐, 灯光
facilities: pool, gym, spa, sauna, elevator, lift, facilities, amenities, lounge, garden, 设施, 泳池, 健身房, 电梯, 水疗, 休息室, 花园
wifi: wifi, wi fi, internet, 网络, 网速, 无线网
parking: parking, valet, garage, car park, 停车, 车位, 停车场
flight: flight, plane, aircraft, landing, takeoff, pilot, cabin, 航班, 飞机, 飞行, 起飞, 降落, 机舱
seat: seat/ing, legroom, leg room, chair, 座位, 座椅, 腿部空间
luggage: luggage, baggage, suitcase, 行李, 托运
delivery: delivery, delivered, shipping, shipped, courier, package, packaging, parcel, 物流, 快递, 配送, 发货, 送货, 包装, 外卖
returns: refund/ed, return policy, returned it, exchange, warranty, replacement, 退货, 退款, 换货, 保修
quality: quality, product, item, material, fabric, stitching, zipper, sturdy, flimsy, durable, battery, screen, 质量, 品质, 产品, 商品, 做工, 材质, 面料, 电池, 续航, 屏幕
fit: fit, sizing, true to size, runs small, runs large, 尺码, 尺寸, 合身, 版型
app: app, website, interface, feature, update, login, log in, sync, notification, ads, crash/es/ed/ing, bug/gy, 应用, 软件, 网站, 界面, 功能, 更新, 版本, 登录, 广告, 闪退, 卡顿
