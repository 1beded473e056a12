import { describe, expect, test } from "vitest";
import { refusal } from "../../testing/model-server.js";
import { openTestModels, testServer } from "../../testing/model-service.js";

type Script = Parameters<typeof testServer>[0];

describe("pictures", () => {
  const png = Buffer.from("89504e470d0a1a0a00000000", "hex");
  const drawn = (picture: object) => ({ status: 200, body: { data: [picture] } });

  async function draw(script: Script) {
    const { at, requests } = await testServer(script);
    const image = { ...at, price: 0.04, keyEnv: "KEY" };
    const { models } = await openTestModels({ image }, { env: { KEY: "k" } });
    const request = { purpose: "card", prompt: "A garden", width: 1200, height: 628 };
    return { requests, picture: await models.image()?.generate(request) };
  }

  test("come as base64, in the nearest shape that the service draws", async () => {
    const { picture, requests } = await draw([drawn({ b64_json: png.toString("base64") })]);
    expect(picture).toMatchObject({ bytes: png, mediaType: "image/png", usage: { cost: 0.04 } });
    expect(requests[0]?.body).toEqual({ model: "stub", prompt: "A garden", size: "1536x1024" });
  });

  test("come from an address, fetched without the key and paid for once", async () => {
    const files = await testServer([refusal(503, "busy"), { status: 200, body: png }]);
    const { picture, requests } = await draw([drawn({ url: `${files.url}/a.png` })]);
    expect(picture).toMatchObject({ bytes: png, usage: { cost: 0.04 } });
    expect(requests).toHaveLength(1);
    expect(files.requests[1]?.headers.authorization).toBeUndefined();
  });

  test("are refused when they are something else", async () => {
    const svg = drawn({ b64_json: btoa("<svg></svg>") });
    await expect(draw([svg])).rejects.toMatchObject({ code: "model_not_a_picture" });
  });
});

describe("speech", () => {
  async function speak(text: string, script: Script = [{ status: 200, body: Buffer.from("mp3") }]) {
    const { at, requests } = await testServer(script);
    const { models } = await openTestModels({
      speech: { ...at, voice: "mei", price: 100, retries: 0 },
    });
    const audio = await models.speech()?.speak({ purpose: "reply", text });
    return { audio, requests, parts: requests.map(({ body }) => body.input) };
  }

  test("speaks a long text in whole sentences, and joins the audio", async () => {
    const text = "早餐七点开始。".repeat(1000);
    const { audio, parts, requests } = await speak(text);
    expect(parts.map((part) => part.length)).toEqual([1498, 1498, 1498, 1498, 1008]);
    expect(requests[0]).toMatchObject({ path: "/v1/audio/speech", body: { voice: "mei" } });
    expect(audio?.bytes.toString()).toBe("mp3".repeat(5));
    expect(audio?.usage.cost).toBeCloseTo(0.7);
  });

  test("cuts an endless sentence between characters", async () => {
    const { parts } = await speak(`a${"𠮷".repeat(1000)}`);
    expect(parts).toEqual([`a${"𠮷".repeat(749)}`, "𠮷".repeat(251)]);
  });

  test("keeps English within the limit on characters", async () => {
    const { parts } = await speak("Breakfast is at ten. ".repeat(200));
    expect(parts.map((part) => part.length)).toEqual([3989, 209]);
  });

  test("refuses no text, too much text, and an answer that is not audio", async () => {
    await expect(speak(" ")).rejects.toMatchObject({ code: "empty_text" });
    await expect(speak("a".repeat(100_001))).rejects.toMatchObject({ code: "text_too_long" });
    await expect(speak("Hi.", [refusal(200, "no")])).rejects.toMatchObject({
      code: "model_unreadable",
    });
  });
});
