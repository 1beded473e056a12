import { expect, it } from "vitest";
import { answerOf } from "./exchange.js";
import { reasonOf } from "./reason.js";
import { httpToolSettings } from "./settings.js";

const tool = httpToolSettings.parse({
  purpose: "Cancels.",
  method: "POST",
  url: "https://shop.example/hooks/a81f0c77d2e94b6f90/{order}?api_key=q%2Bueryword&expand=shipment",
  headers: { Authorization: "Bearer opensesame", Cookie: "sid=biscuit" },
  body: { status: "cancelled", auth: { password: "swordfish" } },
});

function reasonIn(body, type = "application/json") {
  const text = typeof body === "string" ? body : JSON.stringify(body);
  return reasonOf(answerOf(422, type, Buffer.from(text)), tool);
}

it.each([
  [{ message: "Already shipped." }, "Already shipped."],
  [{ error: "Already shipped" }, "Already shipped"],
  [{ Message: "Already shipped" }, "Already shipped"],
  [{ error: { type: "card_error", message: "Too much.", param: "amount" } }, "amount: Too much."],
  [{ error: "invalid_request", error_description: "No such order" }, "No such order"],
  [{ errcode: 40003, errmsg: "订单不存在" }, "订单不存在"],
  [{ type: "/late", title: "Too late", detail: "It left on Monday." }, "It left on Monday."],
  [{ title: "Invalid.", "invalid-params": [{ name: "age", reason: "low" }] }, "Invalid. age: low"],
  [{ title: "Invalid", errors: { Sku: ["is unknown"] } }, "Invalid; Sku: is unknown"],
  [{ detail: [{ loc: ["body", "items", 0], msg: "Required" }] }, "body.items.0: Required"],
  [{ errors: [{ title: "Late", detail: "Day 31." }, { title: "Used" }] }, "Day 31. Used"],
  [{ errors: { base: ["Closed"], title: ["is blank"] } }, "Closed; title: is blank"],
  [{ errors: { order: "is missing" } }, "order: is missing"],
  [{ errors: ["Too late"] }, "Too late"],
  [{ non_field_errors: ["Sold out."], size: ["Unknown."] }, "Sold out. size: Unknown."],
  [{ statusCode: 400, message: ["a is low", "b is"], error: "Bad Request" }, "a is low; b is"],
  [{ error: "Conflict", message: "", trace: "java.lang.X", path: "/orders" }, "Conflict"],
  [{ error: { name: "ValidationError", message: "No size" } }, "No size"],
  [{ success: false, data: { reason: "Out of stock" } }, "Out of stock"],
  [[{ errorCode: "LOCKED", message: "It is locked" }], "It is locked"],
  [{ code: "ORDER_SHIPPED" }, "ORDER_SHIPPED"],
  ['"Too late"', "Too late"],
  [{ order: { owner: "Wang", address: "1 Long Road" }, sql: "select 1" }, ""],
  [{ message: { deep: { er: true } } }, ""],
  [{ message: "<html><body>Oops</body></html>" }, ""],
  ['{"message": "cut in the mid', ""],
  [null, ""],
])("reads %j", (body, reason) => {
  expect(reasonIn(body)).toBe(reason);
});

it.each([
  ["text/plain", "Too late,\r\n  sorry.\u001b\n", "Too late, sorry."],
  ["text/html; charset=utf-8", "Too late", "Too late"],
  ["text/html", "<!DOCTYPE html><title>404</title><h1>nginx</h1>", ""],
  ["text/plain", "Warning in x.php<br />Too late", ""],
  ["text/plain", "Error: too late\n    at cancel (/srv/shop.js:4:9)", "Error: too late"],
  ["text/plain; charset=nonsense", "The amount must be < 50", "The amount must be < 50"],
  ["application/xml", "<Error><Code>7</Code><Message>Too late</Message></Error>", "Too late"],
  ["image/png", "PNG", ""],
])("reads %s: %j", (type, body, reason) => {
  expect(reasonIn(body, type)).toBe(reason);
});

it.each([
  ["Bad header: Bearer opensesame", "Bad header: Bearer [key]"],
  ["No route ?api_key=q%2Bueryword or q+ueryword", "No route ?api_key=[key] or [key]"],
  ["Cannot POST /hooks/a81f0c77d2e94b6f90/7", "Cannot POST /hooks/[key]/7"],
  ["Neither biscuit nor swordfish", "Neither [key] nor [key]"],
  ["4111 1111 1111 1111 was declined", "[card] was declined"],
  ["The shipment is already cancelled", "The shipment is already cancelled"],
])("masks secrets, and nothing else, in %j", (message, reason) => {
  expect(reasonIn({ message })).toBe(reason);
});

it("cuts a long reason after masking it, and between characters", () => {
  const reason = reasonIn({ message: `${"😀".repeat(294)}opensesame${"!".repeat(9e4)}` });
  expect(reason).toBe(`${"😀".repeat(294)}[key]…`);
});
