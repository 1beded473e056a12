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

test("figures of speech about one matter make one theme, with a plain name", async () => {
  const { reviews } = await openTestApp({ localModels: true });
  const texts = [
    "It roars like a motorbike in the kitchen.",
    "The whole street can hear it running.",
    "开起来像打雷，说话都听不见。",
    "The invoice had three fees that nobody had mentioned.",
    "They quoted eighty and charged me double.",
    "讲好一百，完事又加收了好几项费用。",
  ];
  await reviews.import(csvFile(["review,stars,reply", ...texts.map((text) => `${text},2,Yes`)]));
  await reviews.run();
  const { topics } = await reviews.insights();
  expect(Object.fromEntries(topics.map(({ topic, reviews }) => [topic, reviews]))).toEqual({
    Noise: 3,
    "Unexpected charges": 3,
  });
});
