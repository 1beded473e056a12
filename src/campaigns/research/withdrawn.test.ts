import { expect, it } from "vitest";
import { openTestApp } from "../../../testing/app.js";
import { runCampaign, SHOP, scriptedWriter } from "../../../testing/campaigns.js";
import { writeFiles } from "../../../testing/knowledge.js";

it.each(["staffOnly: true", "validUntil: 2020-01-01"])(
  "a piece is not exported once its document says %s",
  async (mark) => {
    const app = await openTestApp({ chat: scriptedWriter(), files: SHOP });
    const { id } = await runCampaign(app, { channels: ["note"] });
    expect((await app.campaigns.export(id)).files.get("manifest.json")).toContain("45 minutes");

    const path = "knowledge/kettle.md";
    writeFiles(app.dir, { [path]: `---\n${mark}\n---\n${SHOP[path]}` });
    await app.knowledge.sync();
    await expect(app.campaigns.export(id)).rejects.toThrow(`It draws on ${path}`);
  },
);
