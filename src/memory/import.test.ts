import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { openTestMemory } from "../../testing/memory.js";
import { hashEmbedder } from "../../testing/models.js";
import { temporaryFolder } from "../../testing/store.js";
import { parseTime } from "./written-time.js";

const line = (more: object) =>
  JSON.stringify({
    customer: "u1",
    id: "1",
    conversation: "c",
    at: "2024-05-01T10:00:00Z",
    role: "customer",
    text: "hi",
    ...more,
  });

function fileOf(...lines: string[]): string {
  const path = join(temporaryFolder(), "past.jsonl");
  writeFileSync(path, lines.join("\r\n"));
  return path;
}

it("reports bad lines by number, takes the rest, and adds no duplicates", async () => {
  const embedder = hashEmbedder();
  const { memory, customers } = await openTestMemory({ embedder });
  const file = fileOf(
    line({ text: "the kettle is broken" }),
    "{oops",
    line({ id: 2, role: "Operator", speaker: "Sam", text: "a new kettle is on its way" }),
    line({ id: "3", role: "bot", text: undefined }),
    line({ id: "4", at: "01/02/2024" }),
    line({ customer: "u2", text: "same id, other customer" }),
    line({ text: "the kettle is broken" }),
  );
  const problems: string[] = [];
  const report = await memory.import(file, { onRefused: ({ message }) => problems.push(message) });
  expect(report).toEqual({ imported: 3, duplicates: 1, refused: 3, customers: 2 });
  expect(problems).toEqual([
    expect.stringMatching(/^Line 2: .*not valid JSON/),
    'Line 4: "role" should be customer, agent or operator; "text" is missing.',
    expect.stringMatching(/^Line 5: "at" is "01\/02\/2024".*year first/),
  ]);
  expect(embedder.texts).toHaveLength(3);
  expect(await memory.import(file)).toMatchObject({ imported: 0, duplicates: 4 });
  const hits = await memory.search(await customers.ensure("u1"), "what did Sam say of the kettle?");
  expect(hits.map(({ id }) => id)).toEqual(["2", "1"]);
});

it.each([
  ["text", { text: "the lid is cracked" }],
  ["role", { role: "agent" }],
  ["conversation", { conversation: "another" }],
])("reports a known id with another %s, in one file or a later one", async (part, other) => {
  const { memory } = await openTestMemory();
  const problems: string[] = [];
  const options = { onRefused: ({ message }) => problems.push(message) };
  const first = await memory.import(fileOf(line({}), line(other)), options);
  const later = await memory.import(fileOf(line(other), line({})), options);
  expect(first).toMatchObject({ imported: 1, duplicates: 0, refused: 1 });
  expect(later).toMatchObject({ imported: 0, duplicates: 1, refused: 1 });
  expect(problems).toEqual([
    expect.stringMatching(new RegExp(`^Line 2: .*"1" and another ${part}`)),
    expect.stringMatching(/^Line 1: /),
  ]);
});

it("applies a correction in a transcript, whatever the order of its lines", async () => {
  const { memory, facts } = await openTestMemory();
  const corrected = line({ id: "2", at: "2024-05-01T10:01:00Z", text: "说错了，是苏州" });
  await memory.import(fileOf(corrected, line({ text: "我住在杭州" })));
  expect(await facts("u1")).toEqual(["住址：苏州"]);
});

it("lets an old transcript neither replace a newer fact nor bring back what was forgotten", async () => {
  const { memory, customers, say, facts } = await openTestMemory();
  await say("u1", "I moved to Oslo");
  const file = fileOf(line({ text: "I live in Rome" }));
  await memory.import(file);
  expect(await facts("u1")).toEqual(["home: I moved to Oslo"]);
  await memory.forgetAbout(await customers.ensure("u1"), "my address");
  expect(await memory.import(file)).toMatchObject({ imported: 0 });
  expect(await facts("u1")).toEqual([]);
});

it("favours the month that a question names", async () => {
  const { memory, customers } = await openTestMemory();
  const visit = (id: string, at: string) =>
    line({ id, conversation: id, at, text: "We stayed by the lake" });
  await memory.import(fileOf(visit("may", "2024-05-04"), visit("july", "2024-07-09")));
  for (const question of ["where did we stay in July?", "2024年7月 stay"]) {
    expect((await memory.search(await customers.ensure("u1"), question))[0]?.id).toBe("july");
  }
});

it.each([
  "2024-05-01T02:30:00Z",
  "2024-05-01 10:30",
  "2024/5/1 10:30:00",
  "2024-05-01T04:30:00.000+0200",
  1714530600,
  "1714530600000",
])("reads the time %s", (written) =>
  expect(parseTime(written, "Asia/Shanghai")).toBe(Date.UTC(2024, 4, 1, 2, 30)),
);

it.each(["2024-02-30", "yesterday", "", 20240501, "2024-05-01 25:00"])(
  "refuses the time %s",
  (written) => expect(() => parseTime(written, "UTC")).toThrow("no clear time"),
);
