// Made-up orders, dated back from the day on which they are first needed.

const DAY_MS = 86_400_000;
const POSTAGE = 6;
const FREE_POSTAGE_FROM = 60;

const PRODUCTS = {
  OOLONG: { name: { en: "Oolong tin", zh: "乌龙茶" }, price: 24 },
  JASMINE: { name: { en: "Jasmine tin", zh: "茉莉花茶" }, price: 18 },
  PUER: { name: { en: "Pu'er cake", zh: "普洱茶饼" }, price: 36 },
  TEAPOT: { name: { en: "Glass teapot", zh: "玻璃茶壶" }, price: 42 },
  CUP: { name: { en: "Celadon cup", zh: "青瓷杯" }, price: 14 },
  KETTLE: { name: { en: "Gooseneck kettle", zh: "细嘴烧水壶" }, price: 79 },
};

/** One to cancel, one on its way, one to refund or return, and one that is too old for that. */
const SAMPLES = [
  { status: "processing", age: 0, quantities: { OOLONG: 2 } },
  { status: "shipped", age: 2, quantities: { KETTLE: 1 } },
  { status: "delivered", age: 10, quantities: { TEAPOT: 1, CUP: 4, JASMINE: 2 } },
  { status: "delivered", age: 50, quantities: { PUER: 1 } },
];

export function daysFromNow(days) {
  return new Date(Date.now() + days * DAY_MS).toISOString().slice(0, 10);
}

export function firstOrders() {
  return [
    ...sampleOrders(1001, { customer: "me", email: "me@example.com" }),
    ...sampleOrders(2001, { customer: "lin", email: "lin@example.com" }),
    ...sampleOrders(3001, { customer: null, email: "guest@example.com" }),
  ];
}

export function sampleOrders(firstNumber, owner) {
  return SAMPLES.map(({ status, age, quantities }, index) => {
    const number = firstNumber + index;
    const items = Object.entries(quantities).map(([sku, quantity]) => ({
      sku,
      ...PRODUCTS[sku],
      quantity,
      returned: 0,
    }));
    const goods = items.reduce((sum, { price, quantity }) => sum + price * quantity, 0);
    const postage = goods >= FREE_POSTAGE_FROM ? 0 : POSTAGE;
    return {
      id: `K-${number}`,
      ...owner,
      status,
      placedOn: daysFromNow(-age),
      ...(status !== "processing" && { tracking: `HP${number}US` }),
      [status === "delivered" ? "deliveredOn" : "expectedOn"]: daysFromNow(5 - age),
      address: { name: "Sam Rivers", street: "12 Alder Lane", city: "Salem, OR", zip: "97301" },
      items,
      postage,
      total: goods + postage,
      refunds: [],
      returns: [],
    };
  });
}
