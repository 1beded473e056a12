import { expect, test } from "vitest";
import { Html, html } from "./html.js";
import { safeMarkdown } from "./markdown.js";

test.each([
  ['<b title="x">', "&lt;b title=&quot;x&quot;&gt;"],
  [new Html("<b>"), "<b>"],
  [["<", new Html("<br>"), [1]], "&lt;<br>1"],
  [0, "0"],
  [false, ""],
  [null, ""],
  [undefined, ""],
])("the template writes %j as %j", (value, written) => {
  expect(html`<p>${value}</p>`.text).toBe(`<p>${written}</p>`);
});

test.each([
  ["**Sale** <b>now</b>", "<strong>Sale</strong> &lt;b&gt;now&lt;/b&gt;"],
  ["<div>Sale</div>", "&lt;div&gt;Sale&lt;/div&gt;"],
  ["Type <code> <img/src=x>", "Type &lt;code&gt; &lt;img/src=x&gt;"],
  ["[Shop](https://example.com/)", '<a href="https://example.com/">Shop</a>'],
  ["[<Shop>](javascript:void(0))", "&lt;Shop&gt;"],
  ["![A <mug>](https://example.com/a.png)", "A &lt;mug&gt;"],
])("the Markdown %j is rendered as %j", (markdown, rendered) => {
  expect(safeMarkdown({ links: /^https:/ }).parse(markdown)).toBe(`<p>${rendered}</p>\n`);
});

test("a renderer of the caller's is given only the links that are allowed", () => {
  const marked = safeMarkdown({ links: /^https:/, renderer: { link: ({ href }) => `(${href})` } });
  expect(marked.parseInline("[a](https://a.example) [b](ftp://b.example)")).toBe(
    "(https://a.example) b",
  );
});
