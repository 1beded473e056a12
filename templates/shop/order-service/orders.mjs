// What the service does. Like most shop APIs, it refuses what is impossible and trusts its caller
// with the rest. Who may do what, and until when, is in the policies of agents/default.yaml.
import { daysFromNow, sampleOrders } from "./samples.mjs";

/** The service's own no. Nothing is saved. */
export class Refusal extends Error {}

const inCents = (dollars) => Math.round(dollars * 100) / 100;

/** A customer with no orders is given the samples, so that any visitor can try the shop. */
export function listOrders(orders, { customer }) {
  if (!orders.some((order) => order.customer === customer)) {
    const highest = orders.reduce((most, { id }) => Math.max(most, Number(id.slice(2))), 1000);
    orders.push(...sampleOrders(highest + 1, { customer, email: null }));
  }
  const own = orders.filter((order) => order.customer === customer);
  const inWords = (language) => own.map((order) => `${order.id} (${contentsOf(order)[language]})`);
  return {
    orders: own.map(({ id, status, placedOn, total }) => ({ id, status, placedOn, total })),
    summary: { en: inWords("en"), zh: inWords("zh") },
  };
}

export function getOrder(orders, args) {
  const order = find(orders, args.order);
  const refunded = inCents(order.refunds.reduce((sum, { amount }) => sum + amount, 0));
  return { ...order, contents: contentsOf(order), refunded, refundable: refundableOf(order) };
}

export function cancelOrder(orders, args) {
  const order = find(orders, args.order);
  requireStatus(order, "processing", "be cancelled");
  order.status = "cancelled";
  delete order.expectedOn;
  return { order: order.id, status: order.status, refund: payBack(order, refundableOf(order)) };
}

export function refundOrder(orders, { order: id, amount }) {
  const order = find(orders, id);
  if (!(amount > 0) || amount !== inCents(amount)) {
    throw new Refusal("The amount must be above zero, in dollars and whole cents.");
  }
  if (amount > refundableOf(order)) {
    throw new Refusal(`Only $${refundableOf(order)} is left to refund on ${order.id}.`);
  }
  return { order: order.id, refund: payBack(order, amount), refundable: refundableOf(order) };
}

export function returnItems(orders, { order: id, items }) {
  const order = find(orders, id);
  requireStatus(order, "delivered", "have items returned");
  let worth = 0;
  for (const { sku, quantity } of items) {
    const item = order.items.find((each) => each.sku === sku);
    if (!item) throw new Refusal(`${order.id} has no item ${sku}.`);
    const left = item.quantity - item.returned;
    if (quantity > left) throw new Refusal(`Only ${left} of ${sku} can still be returned.`);
    item.returned += quantity;
    worth += item.price * quantity;
  }
  const opened = {
    id: `RET-${order.id.slice(2)}-${order.returns.length + 1}`,
    items,
    sendBy: daysFromNow(14),
    refundOnArrival: Math.min(inCents(worth), refundableOf(order)),
  };
  order.returns.push(opened);
  return { order: order.id, return: opened };
}

export function changeAddress(orders, { order: id, address }) {
  const order = find(orders, id);
  requireStatus(order, "processing", "be sent elsewhere");
  order.address = address;
  return { order: order.id, address };
}

/** Customers write K-1001, k1001 or 1001. */
function find(orders, id) {
  const order = orders.find((each) => each.id === id.trim().replace(/^(?:K-?)?/i, "K-"));
  if (!order) throw new Refusal(`There is no order ${id}.`);
  return order;
}

function requireStatus({ id, status }, wanted, purpose) {
  if (status !== wanted) {
    throw new Refusal(`${id} is ${status}. Only an order that is ${wanted} can ${purpose}.`);
  }
}

/** Money that a return will bring is spoken for, or it could be paid twice. */
function refundableOf({ total, refunds, returns }) {
  const owed = [...refunds.map((each) => each.amount), ...returns.map((r) => r.refundOnArrival)];
  return inCents(owed.reduce((left, amount) => left - amount, total));
}

function payBack(order, amount) {
  const id = `RF-${order.id.slice(2)}-${order.refunds.length + 1}`;
  const refund = { id, amount, paidOn: daysFromNow(0) };
  order.refunds.push(refund);
  return refund;
}

function contentsOf({ items }) {
  const inWords = (language) =>
    items.map(({ name, quantity }) => `${name[language]} × ${quantity}`);
  return { en: inWords("en").join(", "), zh: inWords("zh").join("、") };
}
