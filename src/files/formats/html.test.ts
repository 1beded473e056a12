import { expect, it } from "vitest";
import { parseDocument } from "../parse-document.js";
import { textsIn } from "./plain-text.js";

async function read(html) {
  const { blocks, notices } = await parseDocument({
    bytes: Buffer.from(html),
    name: "a",
    format: "html",
  });
  return { text: textsIn(blocks).join("\n"), notices };
}

it.each([
  "<p hidden>Old</p>",
  '<p style="DISPLAY: none">Old</p>',
  '<p style="opacity:0">Old</p>',
  '<p style="color:#fff">Old</p>',
  '<p style="position:absolute;left:-9999px">Old</p>',
  '<div style="max-height:0;overflow:hidden">Old</div>',
  '<p class="d-none">Old</p>',
  '<style>.old{display:none} p{display:block}</style><p class="old">Old</p>',
  '<style>.a{display:none!important}</style><p class="a" style="display:block">Old</p>',
  "<style>@media screen { a::before, #a { display: none } } }}</style><p id=a>Old</p>",
  "<dialog>Old</dialog>",
  '<button></button><div style="display:none">Old</div>',
  '<div role="tabpanel" hidden><span hidden>Old</span></div>',
])("leaves out %s, with a notice", async (html) => {
  expect(await read(`<p>New</p>${html}`)).toEqual({
    text: "New",
    notices: ["Hidden text was left out (1 place)."],
  });
});

it.each([
  '<button aria-controls="a">Pets</button><p>or</p><div id="a" hidden>Dogs</div>',
  '<a href="#pets">Pets</a><hr><div id="pets" style="display:none">Dogs</div>',
  '<div role="tabpanel" hidden>Dogs</div>',
  '<style>.tab-pane{display:none}</style><div class="tab-pane">Dogs</div>',
  '<button class="accordion">Pets</button><div class="panel" style="display:none">Dogs</div>',
  '<h3>Do you take pets?</h3><div style="display:none">Dogs</div>',
  '<h3><button aria-expanded="false">Pets</button></h3><div hidden>Dogs</div>',
  '<p class="hidden md:block">Dogs</p>',
  "<style>p{display:none} @media (min-width:600px){p{display:block}}</style><p>Dogs</p>",
  "<style>@media print{p{display:none}}</style><p>Dogs</p>",
  '<div style="background:navy"><p style="color:white">Dogs</p></div>',
  '<body style="opacity:0"><p>Dogs</p></body>',
  "<main>Rooms</main><footer>Dogs are welcome</footer>",
])("still reads %s", async (html) => {
  expect(await read(html)).toEqual({ text: expect.stringContaining("Dogs"), notices: [] });
});

it("says so when text stands outside the main content", async () => {
  expect(await read("<div>Advert</div><main>Rooms</main>")).toEqual({
    text: "Rooms",
    notices: [expect.stringContaining("<main>")],
  });
});

it.each([
  ["$50<sup>1</sup> a stay", "$50 ¹ a stay"],
  ["<sup>$</sup>19<sup>99</sup>", "$19.99"],
  ["$19<sup>.99</sup>", "$19.99"],
  ['<span>$</span><span>19</span><span class="cents">99</span>', "$19.99"],
  ["<p>$50<sup>12</sup><p><sup>12</sup> A note", "$50 ¹²\n¹² A note"],
  ["25 m<sup>2</sup> on the 1<sup>st</sup>", "25 m² on the 1st"],
  ["1½ hours", "1 ½ hours"],
  ["<div><span>Deluxe</span><span>2</span><span>$120</span></div>", "Deluxe 2 $120"],
  ["<p><span>$1</span><span>20 a ni</span><b>ght</b></p>", "$120 a night"],
  ['<p style="display:flex"><span>2</span><span>120</span></p>', "2 120"],
  ['<style>.was{text-decoration:line-through}</style><b class="was">$90</b> $80', "~~$90~~ $80"],
  ['<ol type="a" start="2"><li>x<li value="5">y</ol>', "b. x\ne. y"],
])("reads %s as %s", async (html, text) => {
  expect((await read(html)).text).toBe(text);
});
