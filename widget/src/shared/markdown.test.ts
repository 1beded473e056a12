import fc from "fast-check";
import { expect, test } from "vitest";
import { parseMarkdown } from "./markdown-blocks.js";

const outline = (node) =>
  typeof node === "string" ? node : `${node.tag}(${node.children.map(outline).join("")})`;
const elementsOf = (node) =>
  typeof node === "string" ? [] : [node, ...node.children.flatMap(elementsOf)];

test.each([
  ["**Yes**, *now* `a*b*` ~~no~~", "p(strong(Yes), em(now) code(a*b*) del(no))"],
  ["**注意：**请带证件", "p(strong(注意：)请带证件)"],
  ["***both***", "p(strong(em(both)))"],
  [
    "1.8*2*3 m, a_b_c@example.com, 9~11点或2~4点, \\*x\\*",
    "p(1.8*2*3 m, a_b_c@example.com, 9~11点或2~4点, *x*)",
  ],
  [
    "见https://example.com/a_b?c=1申请。Or https://example.com.",
    "p(见a(https://example.com/a_b?c=1)申请。Or a(https://example.com).)",
  ],
  ["![map](https://example.com/m.png) [go](javascript:run()) <b>", "p(a(map) go <b>)"],
  ["# Rooms\r\none\r\ntwo\r\n\r\n> said\r\n---", "p(Rooms)p(one\ntwo)blockquote(p(said))hr()"],
  ["Steps:\n1. a\n   - b\n\n2. c\n- d", "p(Steps:)ol(li(p(a)ul(li(p(b))))li(p(c)))ul(li(p(d)))"],
  ["| a | b |\n|---|:-:|\n|| x \\| y |", "table(tr(th(a)th(b))tr(td()td(x | y)))"],
  ["```js\n**a**\n\n# b", "pre(**a**\n\n# b)"],
])("%j", (text, expected) => {
  expect(parseMarkdown(text).map(outline).join("")).toBe(expected);
});

test("deep nesting ends as text", () => {
  expect(
    parseMarkdown(`${"> - ".repeat(20_000)}end`)
      .map(outline)
      .join(""),
  ).toContain("> - end");
});

test("no word is lost, and a link leads only to the web, mail or a phone", () => {
  const marks = [
    "*",
    "**",
    "`",
    "~~",
    "\n",
    "\n\n",
    "- ",
    "1. ",
    "> ",
    "# ",
    "|",
    "  ",
    "\\",
    "[",
    "]",
    "<a>",
  ];
  const links = ["[词](javascript:x)", "![词](https://example.com)", "[词](data:,x)"];
  const texts = fc
    .array(fc.constantFrom("词", ...marks, ...links), { maxLength: 40 })
    .map((parts) => parts.join(""));
  fc.assert(
    fc.property(texts, (text) => {
      const blocks = parseMarkdown(text);
      fc.pre(!text.includes("```"));
      expect(blocks.map(outline).join("").split("词").length).toBe(text.split("词").length);
      for (const { tag, properties } of blocks.flatMap(elementsOf)) {
        if (tag === "a") expect(properties.href).toMatch(/^https:/);
      }
    }),
    { seed: 5, numRuns: 1000 },
  );
});
