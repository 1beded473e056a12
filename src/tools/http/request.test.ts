import { expect, it } from "vitest";
import { buildRequest, FORM } from "./request.js";
import { httpToolSettings } from "./settings.js";

function requestOf({ url = "/", ...tool }, args) {
  const settings = { purpose: "Tests.", url: `https://shop.example${url}`, ...tool };
  const { url: address, ...rest } = buildRequest(httpToolSettings.parse(settings), args);
  return { target: address.pathname + address.search, ...rest };
}

const LIST = ["a", "b,c"];
const OBJECT = { min: 1, to: "x y" };

it.each([
  [undefined, LIST, "v=a&v=b%2Cc"],
  ["repeat", LIST, "v=a&v=b%2Cc"],
  ["comma", LIST, "v=a,b%2Cc"],
  ["space", LIST, "v=a%20b%2Cc"],
  ["pipe", LIST, "v=a%7Cb%2Cc"],
  ["brackets", LIST, "v%5B%5D=a&v%5B%5D=b%2Cc"],
  ["json", [1, 2], "v=%5B1%2C2%5D"],
  [undefined, OBJECT, "v%5Bmin%5D=1&v%5Bto%5D=x%20y"],
  ["repeat", OBJECT, "min=1&to=x%20y"],
  ["comma", OBJECT, "v=min,1,to,x%20y"],
  [undefined, [{ id: 1 }, { id: 2 }], "v%5B0%5D%5Bid%5D=1&v%5B1%5D%5Bid%5D=2"],
  [undefined, { a: { b: [1] } }, "v%5Ba%5D%5Bb%5D%5B%5D=1"],
  ["comma", [{ id: 1 }], "v=%5B%7B%22id%22%3A1%7D%5D"],
  [undefined, false, "v=false"],
  [undefined, 0, "v=0"],
  [undefined, "", "v="],
  [undefined, null, ""],
  [undefined, undefined, ""],
  ["comma", [], ""],
])("writes a query in the style %s: %j", (style, v, query) => {
  const styles = style ? { v: style } : {};
  const expected = query ? `/?${query}` : "/";
  expect(requestOf({ styles }, { v }).target).toBe(expected);
  expect(requestOf({ styles, url: "/?v={v}" }, { v }).target).toBe(expected);
});

it("writes lists and objects into a path, a header and a text", () => {
  const tool = {
    method: "POST",
    url: "/orders/{ids}?flag&page%5Bsize%5D={size}&q=tag:{ids}#top",
    headers: { "X-Ids": "{ids}", "X-Where": "{where}", "X-Absent": "{absent}" },
    body: { said: "{ids} at {where}", where: "{where}", gone: "{absent}", all: ["{absent}", 1] },
  };
  const request = requestOf(tool, { ids: [1, "a/b"], where: { city: "Lyon" }, size: 5 });
  expect(request.target).toBe("/orders/1,a%2Fb?flag&page%5Bsize%5D=5&q=tag:1,a%2Fb");
  expect(request.headers).toEqual({
    "content-type": "application/json",
    "x-ids": "1,a/b",
    "x-where": '{"city":"Lyon"}',
  });
  expect(JSON.parse(request.body)).toEqual({
    said: '1,a/b at {"city":"Lyon"}',
    where: { city: "Lyon" },
    all: [1],
  });
});

it.each([
  [{ method: "PATCH" }, '{"items":[{"sku":"A"}],"note":null}'],
  [{ method: "DELETE", body: "{items}" }, '[{"sku":"A"}]'],
  [{ method: "DELETE" }, undefined],
  [{ method: "POST", headers: { "Content-Type": FORM } }, "items%5B0%5D%5Bsku%5D=A"],
])("writes the body of %j", (tool, body) => {
  expect(requestOf(tool, { items: [{ sku: "A" }], note: null }).body).toBe(body);
});

it.each([
  [{ url: "/?owner={customer}", styles: { filter: "repeat" } }, { filter: { owner: "wang" } }],
  [{ url: "/?owner={customer}&f={f}", styles: { f: "repeat" } }, { f: { Owner: ["wang"] } }],
  [{ url: "/?owner={customer}" }, { "owner[]": "wang" }],
  [
    {
      method: "POST",
      headers: { "content-type": FORM },
      body: { owner: "{customer}", f: "{f}" },
      styles: { f: "repeat" },
    },
    { f: { owner: "wang" } },
  ],
])("lets no argument take a name that the team has filled: %j", (tool, args) => {
  expect(() => requestOf(tool, { ...args, customer: "li" })).toThrow(/"owner.*cannot be used/i);
});

it.each([[[]], [[".."]], [null]])("refuses %j as a part of the path", (ids) => {
  expect(() => requestOf({ url: "/orders/{ids}/refund" }, { ids })).toThrow("{ids} cannot be");
});
