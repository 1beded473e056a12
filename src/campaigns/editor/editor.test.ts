import { describe, expect, test } from "vitest";
import { BRIEF } from "../../../testing/campaigns.js";
import { brandSettings, compileRules } from "../../brand/index.js";
import { briefSchema } from "../brief.js";
import { parseChannels } from "../channels/channel.js";
import { mergeCopy } from "../copy.js";
import { keywordsFrom } from "../research/keywords.js";
import { review } from "./editor.js";

const channels = parseChannels(new Map());
const frame = {
  sender: "Willow",
  postalAddress: "Bath",
  advertisement: "",
  aiLabel: "",
  colour: "#000000",
  accent: "#ffffff",
  unsubscribe: { label: "Leave", href: "#" },
};
const ARTICLE =
  "泡茶的水温很重要，一只恒温水壶就够了。\n\n## 绿茶\n\n低一些。\n\n## 红茶\n\n[看看](https://example.com/kettle)";
const SOUND = {
  "google-search": {
    a: { headlines: ["一", "二", "三"], descriptions: ["好好泡茶", "慢慢喝茶"], picture: "茶" },
  },
  xiaohongshu: { a: { title: "泡茶", body: "好好泡茶", picture: "茶" } },
  article: {
    a: { title: "恒温水壶怎么选", description: "恒温水壶的挑选方法", body: ARTICLE, picture: "茶" },
  },
  email: {
    a: { subject: "泡茶", preheader: "慢慢喝" },
    shared: { headline: "好茶", body: "好好泡茶", button: "看看", picture: "茶" },
  },
};

async function faultsIn(channel, change, { brand = {}, facts = [], url = BRIEF.url } = {}) {
  const assignment = {
    brief: briefSchema.parse({ ...BRIEF, url }),
    piece: { campaign: "kettle", language: "zh", pictures: [], variants: [{ id: "v", part: "a" }] },
    channel: channels.get(channel),
    rules: compileRules(brandSettings.parse(brand)),
    facts,
    keywords: ["恒温水壶"],
    frame,
  };
  const safety = {
    filter: async (text) => ({ blocked: text.includes("赌博"), topic: "gambling" }),
  };
  const { faults } = await review({ safety }, assignment, mergeCopy(SOUND[channel], change), {
    tone: { score: null, faults: [] },
    claims: [],
  });
  return faults
    .filter(({ rule }) => rule !== "advice")
    .map(({ rule, slot }) => `${rule} ${slot?.field ?? "whole"}`);
}

describe("channel limits", () => {
  test.each([
    ["google-search", { headlines: ["茶".repeat(15), "二", "三"] }, []],
    ["google-search", { headlines: [`${"茶".repeat(15)}a`, "二", "三"] }, ["limit headlines"]],
    ["google-search", { headlines: ["一", "二"] }, ["count headlines"]],
    ["google-search", { headlines: ["一", "二", "二"] }, ["repeat headlines"]],
    ["google-search", { headlines: ["-全场半价", "二", "三"] }, ["first-character headlines"]],
    ["google-search", { headlines: [" +1 杯", "二", "三"] }, ["first-character headlines"]],
    ["google-search", { paths: ["a/b"] }, ["path paths"]],
    ["xiaohongshu", { title: `${"茶".repeat(18)}teas` }, []],
    ["xiaohongshu", { title: `${"茶".repeat(18)}teapot` }, ["limit title"]],
    ["xiaohongshu", { title: "" }, ["count title"]],
    ["xiaohongshu", { body: "你好{{name}}，来喝茶吧" }, ["placeholder body"]],
    ["xiaohongshu", { body: "请看 https://example.com/kettle" }, ["link body"]],
    [
      "xiaohongshu",
      { body: "This is a note that is written in the wrong language." },
      ["language whole"],
    ],
    ["xiaohongshu", { body: "来赌博吧" }, ["content whole"]],
  ])("%s %j", async (channel, a, expected) => {
    expect(await faultsIn(channel, { a })).toEqual(expected);
  });

  test("an email that Gmail would clip is blocked", async () => {
    const url = `https://example.com/${"k".repeat(900)}`;
    const body = `${"[茶][k] ".repeat(120)}\n\n[k]: ${url}`;
    expect(await faultsIn("email", { shared: { body } }, { url })).toEqual(["clipping whole"]);
  });
});

describe("brand rules", () => {
  test("a required notice is needed once, where it can be seen", async () => {
    const brand = { required: ["详见条款"] };
    expect(await faultsIn("email", { shared: { body: "详见条款" } }, { brand })).toEqual([]);
    expect(await faultsIn("email", { shared: { picture: "详见条款" } }, { brand })).toEqual([
      "required:详见条款 whole",
    ]);
  });

  test("rules reach a field by the channel's name or its group's", async () => {
    const brand = {
      required: [{ anyOf: ["广告"], position: "start", channels: ["email.subject"] }],
      forbidden: [{ term: "三", channels: ["ads.headline"] }],
    };
    expect(await faultsIn("email", {}, { brand })).toEqual(["required:广告 subject"]);
    expect(await faultsIn("google-search", {}, { brand })).toEqual(["forbidden:三 headlines"]);
  });

  test("China's pack blocks, asks for evidence, or allows", async () => {
    const brand = { packs: [{ name: "china-advertising" }] };
    const judge = (body, kind = "document") =>
      faultsIn(
        "xiaohongshu",
        { a: { body } },
        { brand, facts: [{ kind, source: "", text: "据协会统计，销量第一，也是最佳" }] },
      );
    expect(await judge("最佳水壶")).toEqual(["china-advertising body"]);
    expect(await judge("销量第一")).toEqual([]);
    expect(await judge("销量第一", "review")).toEqual(["china-advertising body"]);
    expect(await judge("最近第一次泡茶")).toEqual([]);
  });
});

describe("search, in Chinese", () => {
  test.each([
    [{}, []],
    [{ title: "水壶怎么选" }, ["on-page title"]],
    [{ body: ARTICLE.replace("## 红茶", "#### 红茶") }, ["on-page body"]],
    [{ body: `${"恒温水壶好。".repeat(6)}${ARTICLE}` }, ["on-page body"]],
    [{ body: ARTICLE.replace("example.com", "example.org") }, ["link body"]],
  ])("%j", async (a, expected) => {
    expect(await faultsIn("article", { a })).toEqual(expected);
  });

  test("keywords are what the ranking pages share", () => {
    const hits = ["恒温水壶怎么选", "家用的恒温水壶推荐", "恒温水壶，真的有用吗"].map((title) => ({
      title,
      snippet: "",
      url: "",
    }));
    expect(keywordsFrom(hits, "柳叶水壶", "zh")[0]).toBe("恒温水壶");
  });
});

test.each([
  [
    "channels/x.yaml",
    "title: X\nformat: email\nfields: { subject: { about: it, max: 9 } }",
    /x\.yaml:3.*preheader/,
  ],
  ["channels/My Blog.yaml", "", /small letters/],
])("a mistake in %s is named", (path, text, message) => {
  expect(() => parseChannels(new Map([[path, text]]))).toThrow(message);
});
