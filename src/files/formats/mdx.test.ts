import { expect, it } from "vitest";
import { readMarkdown } from "./markdown.js";

const read = (text: string) =>
  readMarkdown(text, "a.md")
    .blocks.map((block) => block.text)
    .join("|");

it.each([
  ["import Tabs from '@theme/Tabs';\nimport {\n  A,\n  B,\n} from \"./a\"\n\nHello.", "Hello."],
  ["export const Note = ({ a }) => (\n  <b>{`x`}</b>\n\n  <i/>\n);\n\nHello.", "Hello."],
  ["Hello. {/* the `cost` is\n\n$4 */}", "Hello."],
  ["## Returns {#returns}\n\n:::tip[Keep it]\n\nThe box.\n\n:::", "Returns|Keep it|The box."],
  [
    '<Tabs>\n<TabItem value="a" label="Apple">\n\nIt is **$4**.\n\n</TabItem>\n</Tabs>',
    "Apple:|It is $4.",
  ],
  ["See <Chart data={{ a: 1 }} when={a > 1} /> below.", "See below."],
])("leaves out what a site builder runs: %j", (text, expected) => {
  expect(read(text)).toBe(expected);
});

it.each([
  ["import duties from abroad are yours.", "import duties from abroad are yours."],
  ["export default settings first.", "export default settings first."],
  ["Text <Your Name> to us.", "Text <Your Name> to us."],
  ["```js\nimport a from 'a';\n```", "import a from 'a';"],
  ["Use `<Tabs />` here.", "Use <Tabs /> here."],
])("keeps prose and examples: %j", (text, expected) => {
  expect(read(text)).toBe(expected);
});
