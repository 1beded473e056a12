import sharp from "sharp";
import { expect, test } from "vitest";
import { openTestServer } from "../../../testing/server.js";

const AGENT = JSON.stringify({
  name: "Tea & <Cake>",
  widget: {
    greeting: { en: "Welcome", zh: "欢迎光临" },
    questions: [{ en: "Do you ship?", zh: "发货吗？" }, "Wi-Fi?"],
  },
});

const SCRIPTED_SVG = `<svg xmlns="http://www.w3.org/2000/svg" width="30" height="10">
  <script>alert(1)</script><rect width="30" height="10" fill="teal"/></svg>`;

test("the widget's words follow its language, and its page keeps text as text", async () => {
  const visit = (await openTestServer({ files: { "agents/default.yaml": AGENT } })).client();
  for (const [query, greeting, question] of [
    ["", "Welcome", "Do you ship?"],
    ["?language=zh-CN", "欢迎光临", "发货吗？"],
    ["?language=zh-TW", "歡迎光臨", "發貨嗎？"],
    ["?language=fr", "Welcome", "Do you ship?"],
  ]) {
    const { body } = await visit(`GET /api/v1/agents/default/widget${query}`);
    expect(body).toEqual({ name: "Tea & <Cake>", greeting, questions: [question, "Wi-Fi?"] });
  }
  const page = await visit(`GET /talk/default?scope=${encodeURIComponent('"><b>')}`);
  expect(page.text).toContain("<title>Tea &amp; &lt;Cake&gt;</title>");
  expect(page.text).toContain('data-scope="&quot;&gt;&lt;b&gt;"');
  expect((await visit("GET /talk/nobody")).status).toBe(404);
});

test("a logo is served as pixels alone, and what is no picture is refused", async () => {
  const server = await openTestServer();
  const admin = await server.as("admin");
  const { id } = (await admin("POST /api/v1/logos", SCRIPTED_SVG)).body;
  expect((await admin("POST /api/v1/logos", SCRIPTED_SVG)).body).toEqual({ id });

  const served = await fetch(`${server.url}/api/v1/logos/${id}`);
  expect(served.headers.get("content-type")).toBe("image/webp");
  expect(served.headers.get("content-security-policy")).toContain("sandbox");
  const picture = await sharp(await served.arrayBuffer()).metadata();
  expect(picture).toMatchObject({ format: "webp", width: 192, height: 192 });

  for (const file of ["", "<html><script>alert(1)</script>", SCRIPTED_SVG.slice(0, 70)]) {
    expect((await admin("POST /api/v1/logos", file)).body.error.code).toBe("picture_unreadable");
  }
});
