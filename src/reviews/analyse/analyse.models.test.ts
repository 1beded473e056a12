import { expect, test } from "vitest";
import { realModels } from "../../../testing/local-models.js";
import { renderBuiltIn } from "../../workspace/prompts.js";
import { reviewsSettings } from "../settings.js";
import { analyse } from "./analyse.js";

const settings = reviewsSettings.parse({});
const models = await realModels({ rerank: false });

test.each([
  ["Terrible, never again", 1, 2],
  ["太差了，再也不来", 1, 2],
  ["The strap snapped within a week and the shop ignored my emails.", 1, 2.3],
  ["空调坏了一整晚，前台也不管。", 1, 2.3],
  ["A beautiful place with the kindest hosts. We loved every minute.", 4.3, 5],
  ["耳机音质很棒，物流也快，非常满意！", 4.3, 5],
])("%s has from %d to %d stars", async (text, least, most) => {
  const { stars, notices } = await analyse(
    { text },
    { models, prompt: renderBuiltIn, settings: () => settings },
  );
  expect(notices).toEqual([]);
  expect(stars).toBeGreaterThanOrEqual(least);
  expect(stars).toBeLessThanOrEqual(most);
});
