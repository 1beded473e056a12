import { describe, expect, it } from "vitest";
import { openTestKnowledge } from "../../../testing/knowledge.js";
import { docxOf, pptxOf, sheetCell, slide, word, xlsxOf } from "../../../testing/office.js";
import { stampInLabel, stampInOpeningLine } from "./stamps.js";

function verdict(stamp) {
  if (!stamp) return "none";
  return stamp.isPlain ? "plain" : "doubtful";
}

it.each([
  ["STAFF ONLY – do not share with students", "plain", "plain"],
  ["Private & Confidential", "plain", "plain"],
  ["This document is for internal use only.", "plain", "plain"],
  ["內部資料 嚴禁外傳", "plain", "plain"],
  ["Lingua School | Staff only", "plain", "doubtful"],
  ["教师课酬标准（仅限内部使用）", "plain", "doubtful"],
  ["【机密】渠道返点", "plain", "doubtful"],
  ["© 2027 Acme Ltd. Confidential.", "plain", "none"],
  ["Confidential counselling", "doubtful", "doubtful"],
  ["rates_staff-only_v2", "doubtful", "none"],
  ["Rates (internal)", "doubtful", "none"],
  ["2027内部价格表", "doubtful", "none"],
  ["The lift is for staff only", "doubtful", "none"],
  ["The lift is for staff only.", "none", "none"],
  ["货梯仅限员工使用。", "none", "none"],
  ["Is my booking confidential?", "none", "none"],
  ["Confidentiality policy", "none", "none"],
  ["Internal transfers", "none", "none"],
  ["客房内部设施", "none", "none"],
])("%s is %s as a label, and %s at the top of the body", (line, asLabel, inBody) => {
  expect([stampInLabel(line), stampInOpeningLine(line)].map(verdict)).toEqual([asLabel, inBody]);
});

const SECRET = "The goodwill ceiling is 800 yuan.";
const line = (text) => word.paragraph(word.run(text));
const withHeader = (header1) =>
  docxOf(
    `${line(SECRET)}<w:sectPr><w:headerReference w:type="default" r:id="header1"/></w:sectPr>`,
    { header1 },
  );
const printed = (margin) =>
  xlsxOf(`<row>${sheetCell(SECRET)}</row><headerFooter>${margin}</headerFooter>`);
const watermark =
  '<w:p><w:r><w:pict><v:textpath xmlns:v="urn:schemas-microsoft-com:vml" string="ACME CONFIDENTIAL"/></w:pict></w:r></w:p>';
const footer = slide.title("Acme · Internal use only").replace("title", "ftr");
const told = async (knowledge) => (await knowledge.search("goodwill ceiling")).hits.length;

describe("a stamp among other words", () => {
  it.each([
    ["title", "a.md", `# 补偿标准（仅限内部使用）\n\n${SECRET}`, "line 1"],
    ["file name", "Recovery (staff only).md", SECRET, "Recovery (staff only)"],
    ["page header", "a.docx", withHeader(line("Acme | Staff only")), "Acme | Staff only"],
    ["watermark", "a.docx", withHeader(watermark), "ACME CONFIDENTIAL"],
    [
      "print footer",
      "a.xlsx",
      printed(
        '<oddFooter>&amp;LAcme&amp;C&amp;"Arial,Bold"&amp;12Staff only&amp;R&amp;P</oddFooter>',
      ),
      '"Staff only"',
    ],
    [
      "slide footer",
      "a.pptx",
      pptxOf(
        { shapes: slide.box([slide.run(SECRET)]) },
        { shapes: slide.title("More") + slide.title("Text") + footer },
      ),
      "Acme",
    ],
    [
      "web page's header",
      "a.html",
      `<header>Acme – Staff only</header><main>${SECRET}</main>`,
      "Acme",
    ],
    [
      "line's title",
      "a.jsonl",
      JSON.stringify({ id: 1, title: "Pay [confidential]", text: SECRET }),
      "line 1",
    ],
  ])("holds in a %s", async (_, name, content, named) => {
    const { knowledge, report } = await openTestKnowledge({ files: { [name]: content } });
    expect(report.indexed).toHaveLength(1);
    expect(await told(knowledge)).toBe(0);
    expect(report.notices.join()).toContain(named);
  });

  it("that is doubtful holds until it is lifted, and then no more", async () => {
    const { knowledge } = await openTestKnowledge({
      files: { "a.md": `# Confidential counselling\n\n${SECRET}` },
    });
    expect(await told(knowledge)).toBe(0);
    await knowledge.mark("knowledge/a.md", { staffOnly: false });
    await knowledge.sync();
    expect(await told(knowledge)).toBe(1);
  });
});
