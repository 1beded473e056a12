import { describe, expect, it } from "vitest";
import { pptxOf, sheetCell, slide, xlsxOf } from "../../../testing/office.js";
import { textsIn } from "../formats/plain-text.js";
import { parseDocument } from "../parse-document.js";
import { evaluate } from "./xlsx-formula.js";

async function read(format, bytes) {
  const { blocks, notices } = await parseDocument({ bytes, name: "file", format });
  return { blocks, text: textsIn(blocks).join(" "), notices: notices?.join() };
}

describe("a shape on a slide", () => {
  const old = slide.box([slide.run("£270")]);
  const solid = (alpha = "") =>
    `<a:solidFill><a:srgbClr val="000078">${alpha}</a:srgbClr></a:solidFill>`;
  const cover = (fill, x = 0, style = "") =>
    slide
      .box([slide.run("£295")], x)
      .replace("</p:spPr>", `<a:prstGeom prst="rect"/>${fill}</p:spPr>${style}`);
  const styled = '<p:style><a:fillRef idx="1"/></p:style>';

  it.each([
    ["that is opaque", old + cover(solid()), true],
    ["filled by its style", old + cover("", 0, styled), true],
    ["in the same group", `<p:grpSp>${old}${cover(solid())}</p:grpSp>`, true],
    ["with no fill", old + cover("<a:noFill/>", 0, styled), false],
    ["that is see-through", old + cover(solid('<a:alpha val="40000"/>')), false],
    ["behind the text", cover(solid()) + old, false],
    ["over half of it", old + cover(solid(), 10), false],
  ])("%s", async (_, shapes, hides) => {
    const { text, notices } = await read("pptx", pptxOf({ shapes }));
    expect(text).toContain("£295");
    expect(text.includes("£270")).toBe(!hides);
    expect(/covered/.test(notices)).toBe(hides);
  });
});

const rowsOf = (...rows) =>
  rows.map((row) => `<row>${row.map((value) => sheetCell(value)).join("")}</row>`).join("");

describe("conditional formatting", () => {
  const rows = rowsOf(["Course", "Price", "Current"], ["Danish", 410, "n"], ["Danish", 460, "y"]);
  const STRIKE = "<font><strike/></font>";
  const RED = '<color rgb="FFFF0000"/>';
  const expression = 'type="expression"';

  it.each([
    [expression, '$C2="N"', STRIKE, ["~~410~~", "460"], /^$/],
    ['type="cellIs" operator="lessThan"', "450", STRIKE, ["~~410~~", "460"], /^$/],
    [expression, 'C2="y"', '<font><color theme="0"/></font>', ["410", ""], /format hides/],
    [expression, "B2=410", '<numFmt formatCode=";;;"/>', ["", "460"], /format hides/],
    [
      expression,
      "B2=410",
      `<font>${RED}</font><fill><bgColor rgb="FFFF0000"/></fill>`,
      ["", "460"],
      /format hides/,
    ],
    [expression, "$D2&lt;TODAY()", STRIKE, ["", ""], /cannot be worked out.*2 places/],
    [expression, "$D2&lt;TODAY()", `<font>${RED}</font>`, ["410", "460"], /^$/],
  ])("%s %s with %s", async (type, formula, format, prices, notice) => {
    const rule = `<cfRule ${type} dxfId="0" priority="1"><formula>${formula}</formula></cfRule>`;
    const sheet = `${rows}<conditionalFormatting sqref="B2:B3">${rule}</conditionalFormatting>`;
    const { text, notices } = await read("xlsx", xlsxOf(sheet, "", format));
    expect(text.match(/~*4\d0~*/g) ?? []).toEqual(prices.filter(Boolean));
    expect(notices).toMatch(notice);
  });

  it.each([
    ['AND(A1="old",B1>=5)', true],
    ['NOT(ISERROR(SEARCH("ld",A1)))', true],
    ['ISNUMBER(SEARCH("new",A1))', false],
    ["LEN(TRIM(C1))=0", true],
    ['OR(C1<>"",C1>0)', false],
    ['B1="5"', false],
    ["B1+1>5", undefined],
    ["Other!A1=1", undefined],
  ])("works out %s as %s", (formula, value) => {
    expect(evaluate(formula, (name) => ({ A1: "Old", B1: 5 })[name] ?? null)).toBe(value);
  });
});

it.each(["1.3万", "2亿", "1.5万元", "3千"])(
  "a header stands above figures such as %s",
  async (fee) => {
    const { blocks } = await read(
      "xlsx",
      xlsxOf(rowsOf(["课程", "学费"], ["雅思", fee], ["托福", fee])),
    );
    expect(blocks).toMatchObject([{ header: ["课程", "学费"] }]);
  },
);
