import iconv from "iconv-lite";
import { describe, expect, it } from "vitest";
import { sourceOf } from "../../../testing/messaging/email.js";
import { silentLogger } from "../../runtime.js";
import { readMail } from "./read-mail.js";

const options = { ownAddress: "help@hotel.example", log: silentLogger };
const readSource = async (source) => (await readMail({ source, arrivedAt: 0 }, options))[0];
const read = async (mail) => readSource(await sourceOf(mail));
const readReply = (mail) => read({ subject: "Re: Stay", inReplyTo: "<a@hotel.example>", ...mail });

const US = "Harbour Hotel <help@hotel.example>";
const US_HTML = 'Hotel &lt;<a href="mailto:help@hotel.example">help@hotel.example</a>&gt;';
const OLD = "Your room is booked.";
const FIELDS = `From: ${US}\nSent: Tuesday, 1 December 2026 10:00\nTo: Li\nSubject: Stay\n\n${OLD}`;
const FIELDS_ZH = `发件人： Hotel\n发送时间： 2026-12-01 10:00\n收件人： li\n主题： 入住\n${OLD}`;

describe.each(["Can I come early?", "在吗？我要退款。"])("above the history, %s is read", (own) => {
  it.each([
    ["Gmail", `On Tue, Dec 1, 2026 at 10:00 AM ${US} wrote:\n\n> ${OLD}`],
    [
      "Gmail, wrapped",
      `On Tue, Dec 1, 2026 at 10:00 AM Hotel <\nhelp@hotel.example> wrote:\n> ${OLD}`,
    ],
    ["Gmail, Chinese", `${US} 于2026年12月1日周二 10:00写道：\n\n> ${OLD}`],
    ["Gmail, German", `Am Di., 1. Dez. 2026 um 10:00 Uhr schrieb ${US}:\n> ${OLD}`],
    ["Apple Mail", `Sent from my iPhone\n\n> On 1 Dec 2026, at 10:00, ${US} wrote:\n>\n> ${OLD}`],
    ["Apple Mail, Chinese", `发自我的iPhone\n\n> 在 2026年12月1日，10:00，${US} 写道：\n> ${OLD}`],
    ["Thunderbird", `-- \nLi Na, room 12\n\nOn 12/1/26 10:00, Hotel wrote:\n> ${OLD}`],
    [
      "Outlook",
      `Kind regards,\nLi Na\nHead of Sales\n+86 138 0000 0000\n\n${"_".repeat(32)}\n${FIELDS}`,
    ],
    ["old Outlook", `-----Original Message-----\n${FIELDS}`],
    [
      "Outlook, traditional",
      `寄件者: ${US}\n寄件日期: 2026年12月1日\n收件者: Li\n主旨: 入住\n\n${OLD}`,
    ],
    ["QQ Mail", `------------------\u00a0原始邮件\u00a0------------------\n${FIELDS_ZH}`],
    ["163", `在 2026-12-01 10:00:00，"Hotel" <help@hotel.example> 写道：\n\n${OLD}`],
    ["163's app", `---- 回复的原邮件 ----\n| 发件人 | ${US} |\n| 主题 | 入住 |\n${OLD}`],
    ["Foxmail", `祝好！\n李娜\nli@example.com\n \n${FIELDS_ZH}`],
  ])("from %s", async (_, history) => {
    const message = await readReply({ text: `${own}\n\n${history}` });
    expect(message.text).toBe(own);
    expect(message.original).toContain(OLD);
  });

  const fields = (text) =>
    text.replace(US, US_HTML).replace(/^(.+?[:：])(.*)$/gm, "<b>$1</b>$2<br>");
  it.each([
    [
      "Gmail",
      `<div class="gmail_signature">Li Na, room 12</div><div class="gmail_quote"><div class="gmail_attr">On Tue, Dec 1, 2026 at 10:00 AM ${US_HTML} wrote:<br></div><blockquote class="gmail_quote">${OLD}</blockquote></div>`,
    ],
    [
      "Apple Mail",
      `<div>Sent from my iPhone</div><blockquote type="cite">On 1 Dec 2026, ${US_HTML} wrote:</blockquote><blockquote type="cite">${OLD}</blockquote>`,
    ],
    [
      "Thunderbird",
      `<div class="moz-cite-prefix">On 12/1/26 10:00, Hotel wrote:<br></div><blockquote type="cite">${OLD}</blockquote><pre class="moz-signature">-- \nLi, room 12</pre>`,
    ],
    ["Outlook", `<hr><div id="divRplyFwdMsg">${fields(FIELDS)}</div>`],
    ["QQ Mail", `<div>------&nbsp;原始邮件&nbsp;------</div><div>${fields(FIELDS_ZH)}</div>`],
    [
      "163",
      `<p>在 2026-12-01 10:00:00，${US_HTML} 写道：</p><blockquote id="isReplyContent">${OLD}</blockquote>`,
    ],
    [
      "Foxmail",
      `<hr><div>li@example.com</div><blockquote><div>&nbsp;</div><div>${fields(FIELDS_ZH)}</div></blockquote>`,
    ],
  ])("from %s, in HTML alone", async (_, history) => {
    const message = await readReply({ html: `<style>p{}</style><div>${own}</div>${history}` });
    expect(message.text).toBe(own);
    expect(message.original).toContain(OLD);
  });
});

it.each([
  ["below", `On 1 Dec 2026, ${US} wrote:\n> Which night?\n\nFriday.`, "Friday."],
  ["between", "> Which night?\nFriday.\n\n> How many?\nTwo.\n-- \nLi", "Friday.\n\nTwo."],
  ["right above", `3 May 2026\nOn 1 Dec 2026, ${US} wrote:\n> Which night?`, "3 May 2026"],
])("reads an answer %s the quotes", async (_, text, words) => {
  expect((await readReply({ text })).text).toBe(words);
});

it.each([
  "Hi,\nSent from your warehouse on Monday, it never came.\nPlease refund.",
  "Hi,\nSent from my office on Monday\nIt never came.",
  "Change my trip:\nFrom: Beijing\nTo: Shanghai\nDate: 3 May 2026",
  "On 3 May 2026 your colleague wrote:\nthat I would be refunded. Where is it?",
  "Please cancel.\n\nThanks,\nLi\nOrder LH-48213",
  "Please cancel.\n\nRegards,\nLi\n\nP.S. Keep the second night",
  "It is late.\n\nRegards,\nCANCEL IT NOW",
  "东西坏了\n----------\n退款",
  "The guests:\n-----\nLi Na\nWang Wei",
  "My new address is\n--\nli@new.example",
])("cuts nothing from %j", async (text) => {
  expect((await readReply({ text })).text).toBe(text);
});

it("keeps words that were indented, or typed into the signature's box", async () => {
  const html = '<blockquote>Hello</blockquote><div id="Signature">Is there parking?</div>';
  expect((await readReply({ html })).text).toBe("Hello\nIs there parking?");
});

it.each([
  ["Parking", "Is it free?", "Parking\n\nIs it free?"],
  ["Is there parking?", "", "Is there parking?"],
  ["Is there", "Is there parking?", "Is there parking?"],
  ["Error", "It says:\n> card declined", "Error\n\nIt says:\n> card declined"],
  ["回复：停车", "好的", "好的"],
])("reads a first mail with the subject %s", async (subject, text, words) => {
  expect((await read({ subject, text })).text).toBe(words);
});

it("reads a forward's note, or else what was forwarded", async () => {
  const forwarded = `---------- Forwarded message ---------\n${FIELDS}`;
  const mail = { subject: "Fwd: Booking LH-1", references: "<a@hotel.example>" };
  const noted = await read({ ...mail, text: `Cancel this.\n\n${forwarded}` });
  expect(noted.text).toBe("Booking LH-1\n\nCancel this.");
  expect((await read({ ...mail, text: forwarded })).text).toContain(OLD);
  const quoted = `Begin forwarded message:\n\n> From: ${US}\n> ${OLD}`;
  expect((await read({ ...mail, text: quoted })).text).toContain(OLD);
});

it("has nothing to read in a reply that only quotes", async () => {
  expect(await readReply({ text: `> ${OLD}` })).toMatchObject({ text: "", other: "unsupported" });
});

it.each([
  ["gb2312", "gbk", "朱镕基路的订单"],
  ["GBK", "gbk", "我要退款"],
  ["gb18030", "gb18030", "退款😟"],
  ["big5", "big5", "請問訂單"],
])("decodes %s", async (label, encoding, words) => {
  const bytes = iconv.encode(words, encoding);
  const subject = `=?${label}?B?${bytes.toString("base64")}?=`;
  const head = `From: li@example.com\nSubject: ${subject}\nContent-Type: text/html; charset=${label}`;
  const source = Buffer.concat([Buffer.from(`${head}\n\n<p>Hi `), bytes]);
  expect((await readSource(source)).text).toBe(`${words}\n\nHi ${words}`);
});

it("takes attachments and pasted pictures, but no logo and no picture of the history", async () => {
  const picture = (name, size) => ({
    filename: `${name}.png`,
    cid: name,
    content: Buffer.alloc(size),
  });
  const { text, files } = await readReply({
    html: `<p>Broken: <img src="cid:pasted"> <img src="cid:smiley"></p>
      <p>Regards,<br>Li<br><img src="cid:logo"><img src="cid:photo"></p>
      <blockquote type="cite"><img src="cid:earlier"></blockquote>`,
    attachments: [
      picture("pasted", 9_000),
      picture("smiley", 900),
      picture("logo", 20_000),
      picture("photo", 300_000),
      picture("earlier", 300_000),
      { filename: "发票.pdf", content: "%PDF" },
      { filename: "smime.p7s", content: "x", contentType: "application/pkcs7-signature" },
    ],
  });
  expect(text).toBe("Broken:");
  expect(files.map(({ name }) => name)).toEqual(["pasted.png", "photo.png", "发票.pdf"]);
});

it("tells the sender of a mail that cannot be parsed, through an empty file", async () => {
  const head = "From: li@example.com\nSubject: Help\nContent-Type: multipart/mixed; boundary=b\n\n";
  expect(await readSource(Buffer.from(head + "--b\n\nx\n".repeat(600)))).toMatchObject({
    text: "Help",
    files: [{ name: "message.eml", bytes: new Uint8Array() }],
  });
});

it("reads HTML that is nested without end", async () => {
  const html = `Help ${'<blockquote type="cite">'.repeat(20_000)}`;
  expect((await readReply({ html })).text).toBe("Help");
});

it.each([
  [{ text: "Hello\n\n-- \nSent from my phone\nI cannot go on." }, "I cannot go on."],
  [{ html: 'Hello<div class="gmail_signature">发自我的手机<br>我不想活了</div>' }, "我不想活了"],
  [{ text: `Hello\n\nRegards,\nPlease Help Me\n\n${FIELDS}` }, "Please Help Me"],
])("what is cut as a signature is handed on, without the history: %j", async (mail, last) => {
  const { text, signature } = await readReply(mail);
  expect([text, signature.split("\n").at(-1)]).toEqual(["Hello", last]);
});
