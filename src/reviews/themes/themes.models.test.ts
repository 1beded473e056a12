import { expect, test } from "vitest";
import { openTestApp } from "../../../testing/app.js";
import { csvFile } from "../../../testing/imports.js";

test("one theme gathers both languages, and harm stands apart from it", async () => {
  const { reviews } = await openTestApp({ localModels: true });
  const texts = [
    "The battery is empty after two hours.",
    "I have to recharge the battery twice a day.",
    "电池太不耐用了，半天就没电。",
    "续航很差，一天要充三次电。",
    "The parcel took a month to be delivered.",
    "Delivery was three weeks late.",
    "快递太慢了，半个月才送到。",
    "物流特别慢，等了二十天。",
    "The casing split and my nephew needed his thumb glued at the clinic.",
  ];
  await reviews.import(csvFile(["review,stars,reply", ...texts.map((text) => `${text},2,Yes`)]));
  await reviews.run();
  const { topics, harm } = await reviews.insights();
  expect(harm.reports).toMatchObject([{ quote: texts.at(-1) }]);
  expect(topics.map(({ reviews }) => reviews)).toEqual([4, 4]);
  const battery = topics.find(({ topic }) => /battery/i.test(topic));
  expect(battery?.names.zh).toMatch(/电|续航/);
});
