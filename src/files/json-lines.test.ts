import { PassThrough, Readable } from "node:stream";
import fc from "fast-check";
import iconv from "iconv-lite";
import { expect, it } from "vitest";
import { collect, fileOf } from "../../testing/files.js";
import { readJsonLines } from "./index.js";

it("yields a line while its stream is still open", async () => {
  const input = new PassThrough();
  const lines = readJsonLines(input);
  input.write('\ufeff{"a":1}\r\n{"b"');
  expect((await lines.next()).value).toEqual({ line: 1, value: { a: 1 } });
  input.end(":2}");
  expect(await collect(lines)).toEqual([{ line: 2, value: { b: 2 } }]);
});

it("puts an error in the place of a bad or endless line", async () => {
  const input = Readable.from(["nope\n\n", ...Array(30).fill("x".repeat(100_000)), "\n1\n"]);
  expect(await collect(readJsonLines(input))).toEqual([
    { line: 1, error: expect.stringContaining("not valid JSON") },
    { line: 3, error: expect.stringContaining("longer than") },
    { line: 4, value: 1 },
  ]);
});

it("reads a UTF-16 file, and names a missing one", async () => {
  const path = fileOf("a.jsonl", iconv.encode('{"text":"你好"}\r\n', "utf-16le", { addBOM: true }));
  expect(await collect(readJsonLines(path))).toEqual([{ line: 1, value: { text: "你好" } }]);
  await expect(collect(readJsonLines(`${path}x`))).rejects.toThrow(/does not exist/);
});

it("gives the same lines wherever the bytes are cut", async () => {
  const texts = fc.array(fc.string({ unit: "grapheme" }));
  const property = fc.asyncProperty(texts, fc.integer({ min: 1, max: 9 }), async (values, size) => {
    const bytes = Buffer.from(values.map((value) => JSON.stringify(value)).join("\r\n"));
    const chunks = [];
    for (let at = 0; at < bytes.length; at += size) chunks.push(bytes.subarray(at, at + size));
    const lines = await collect(readJsonLines(Readable.from(chunks)));
    expect(lines).toEqual(values.map((value, index) => ({ line: index + 1, value })));
  });
  await fc.assert(property, { seed: 1 });
});

it("reports a line of a stream that is not UTF-8", async () => {
  const stream = Readable.from([iconv.encode('{"text":"房间很干净"}\n', "gbk")]);
  expect(await collect(readJsonLines(stream))).toEqual([
    { line: 1, error: expect.stringContaining("UTF-8") },
  ]);
});
