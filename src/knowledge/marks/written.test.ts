import { describe, expect, it } from "vitest";
import { openTestKnowledge } from "../../../testing/knowledge.js";

const SECRET = "The goodwill ceiling is 800 yuan.";
const md = (front: string) => `${front}\n# Recovery\n\n${SECRET}`;
const yaml = (lines: string) => md(`---\n${lines}\n---`);
const jsonl = (fields: object) => JSON.stringify({ id: "a", text: SECRET, ...fields });

async function index(name: string, content: string) {
  const { knowledge, report } = await openTestKnowledge({ files: { [name]: content } });
  const texts = async (question: string, staff = false) =>
    (await knowledge.search(question, { staff })).hits.map(({ text }) => text).join("\n");
  const { documents } = await knowledge.list();
  return { report, documents, texts, failure: report.failed[0]?.error.message };
}

describe("a staff-only mark that is plainly meant holds", () => {
  it.each([
    ["under a comment", "a.md", md("<!-- markdownlint-disable -->\n---\nstaffOnly: true\n---")],
    ["in a comment", "a.md", md("<!-- staffOnly: true -->")],
    ["under the title", "a.md", `# Recovery\n\n---\nstaffOnly: true\n---\n\n${SECRET}`],
    ["with a full-width colon", "a.md", yaml("title: Recovery\nstaffOnly：true")],
    ["indented", "a.md", yaml("  staffOnly: true")],
    ["with no space", "a.md", yaml("staffOnly:true")],
    ["as yes", "a.md", yaml("Staff-Only: Yes")],
    ["in quotes", "a.md", yaml('staff_only: "true"')],
    ["in Chinese", "a.md", yaml("僅限員工: 是")],
    ["in TOML", "a.md", md('+++\ntitle = "Recovery"\n[params]\nstaffOnly = true # sic\n+++')],
    ["as JSON", "a.md", md('{ "staffOnly": true }')],
    ["as another site says it", "a.md", yaml("internal: true")],
    ["as an audience", "a.md", yaml("audience: [staff]")],
    ["as a tag", "a.md", yaml("tags: [refunds, staff-only]")],
    ["in a text file", "a.txt", `---\r\nstaffOnly: true\r\n---\r\n${SECRET}`],
    ["as a stamp", "a.txt", `STAFF ONLY\n\n${SECRET}`],
    ["as a Chinese stamp", "a.md", `# 补偿手册\n\n**内部资料，请勿外传**\n\n${SECRET}`],
    ["in an HTML comment", "a.html", `<!-- staff-only: true --><main><p>${SECRET}</p></main>`],
    ["in a meta tag", "a.html", `<meta name="staff-only" content="true"><p>${SECRET}</p>`],
    ["above HTML", "a.html", `---\nstaffOnly: true\n---\n<main><p>${SECRET}</p></main>`],
    ["in a column", "a.csv", `Topic,Rule,Staff only\nRecovery,${SECRET},TRUE`],
    ["in one of two columns", "a.csv", `Rule,staffOnly\nDogs are welcome.,no\n${SECRET},yes`],
    ["in a column, with semicolons", "a.csv", `规则;仅限员工\n${SECRET};是`],
    [
      "in a column of audiences",
      "a.csv",
      `Topic,Rule,Visibility\nPets,Dogs.,Public\nRecovery,${SECRET},Internal`,
    ],
    ["as a row of its own", "a.csv", `Topic,Rule\nRecovery,${SECRET}\nstaffOnly,TRUE`],
    ["above a table", "a.csv", `# staffOnly: true\nTopic,Rule\nRecovery,${SECRET}`],
    ["on a line", "a.jsonl", jsonl({ staff_only: 1 })],
    ["in a line's metadata", "a.jsonl", jsonl({ metadata: { staffOnly: true } })],
  ])("%s", async (_, name, content) => {
    const { texts, failure } = await index(name, content);
    expect(failure).toBeUndefined();
    expect(await texts("goodwill ceiling")).toBe("");
    expect(await texts("goodwill ceiling", true)).toContain(SECRET);
  });
});

describe("in doubt a file is not published, and the message names the line", () => {
  it.each([
    ["a.md", yaml("title: A\nstafOnly: true"), /line 3: stafOnly .*"staffOnly"/],
    ["a.md", yaml("validUntill: 2020-01-01"), /line 2: validUntill .*"validUntil"/],
    ["a.md", yaml("scpoe: north"), /line 2: scpoe .*"scope"/],
    ["a.md", yaml("staffOnly:"), /line 2: staffOnly should be true or false/],
    ["a.md", yaml("staffOnly: maybe"), /line 2: staffOnly should be true or false/],
    ["a.md", yaml("validUntil: 01/02/2027"), /line 2: validUntil should be a date/],
    ["a.md", yaml("scope: [north, south]"), /line 2: scope should be one name/],
    ["a.md", yaml("title: A\ndraft: true"), /line 3: draft: true may mean/],
    ["a.md", md("\n---\nstaffOnly: true"), /line 2: the front matter is never closed/],
    ["a.md", md("<!-- a -->\n---\nscope: a\nscope: b\n---"), /line 4: .*not valid YAML/],
    ["a.txt", `Recovery\nstaffOnyl: true\n\n${SECRET}`, /line 2: staffOnyl/],
    ["a.csv", `Topic,Rule,staffOnly\nA,B,no\nRecovery,${SECRET},perhaps`, /line 3: .*"perhaps"/],
    ["a.html", `<head>\n<meta name="stafOnly" content="1"></head><p>${SECRET}`, /line 2: stafOnly/],
    ["a.csv", `Topic,Rule,stafOnly\nRecovery,${SECRET},yes`, /line 1: stafOnly/],
    ["a.jsonl", `${jsonl({})}\n${jsonl({ staffOnly: true })}`, /line 2: the id a is taken/],
    ["a.jsonl", `\n${jsonl({ meta: { stafOnly: true } })}`, /line 2: stafOnly/],
  ])("%s: %j", async (name, content, message) => {
    const { texts, failure } = await index(name, content);
    expect(failure).toMatch(message);
    expect(await texts("goodwill ceiling")).toBe("");
  });
});

describe("what only looks like a mark is published", () => {
  it.each([
    [
      "a.md",
      yaml("title: A\nslug: /a\nsidebar_position: 2\ndraft: false\nscore: 3\ntags: [staff]"),
    ],
    ["a.md", md('+++\ntitle = "A"\ntags = [\n  "a",\n]\n+++')],
    ["a.md", yaml("audience: [staff, guests]\nexpires: never")],
    ["a.md", `${yaml("staffOnly: false")}\n\nWrite staffOnly: true to hide a page.`],
    ["a.md", md("Scope: all guests\n\nValid until: 31 March 2020")],
    ["a.md", `---\n注意：${SECRET}\n---`],
    ["a.txt", `The kitchen is staff only: yes we mean it.\n\n${SECRET}`],
    ["a.csv", `Rule,Private,Scope,Valid from\n${SECRET},yes,All,2099-01-01`],
    ["a.jsonl", jsonl({ staffOnly: null, scope: null, score: 1 })],
  ])("%s: %j", async (name, content) => {
    const { texts, documents } = await index(name, content);
    expect(await texts("goodwill ceiling")).toContain(SECRET);
    expect(documents).toMatchObject([{ scope: null, validFrom: null, validUntil: null }]);
  });
});

it.each([
  ["a.md", yaml("validUntil: 2020/3/1")],
  ["a.md", yaml("validUntil：2020年3月1日")],
  ["a.md", md("+++\nexpiryDate = 2020-03-01T00:00:00Z\n+++")],
  ["a.html", `<!-- validUntil: 2020-03-01 --><p>${SECRET}</p>`],
  ["a.csv", `Topic,Rule,valid_until\nRecovery,${SECRET},2020-03-01`],
  ["a.jsonl", jsonl({ metadata: { validUntil: "2020-03-01" } })],
])("a last day is read from %s: %j", async (name, content) => {
  expect((await index(name, content)).documents).toMatchObject([{ validUntil: "2020-03-01" }]);
});

it("a column marks its own rows, and the others answer", async () => {
  const csv = `Topic,Rule,staffOnly\nPets,Dogs are welcome.,\nRecovery,${SECRET},是\nSpa,Opens at nine.,no`;
  const { texts, report } = await index("a.csv", csv);
  expect(await texts("dogs spa goodwill")).toMatch(/Dogs are welcome.*Opens at nine/s);
  expect(await texts("dogs spa goodwill")).not.toMatch(/goodwill|staffOnly/);
  expect(report.notices).toEqual([expect.stringContaining("rows that are marked staff-only")]);
});
