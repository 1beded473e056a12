import { type Campaigns, createCampaigns } from "../campaigns/index.js";
import type { Learning } from "../campaigns/learning/index.js";
import type { Reviews } from "../reviews/index.js";
import type { Capabilities } from "./capabilities.js";

const QUOTES = 8;

export function wireCampaigns(
  shared: Capabilities,
  learning: Learning,
  reviews: Reviews,
): Campaigns {
  const { settings } = shared;
  return createCampaigns({
    ...shared,
    learning,
    praise: (language, scope) => reviews.quotes({ praise: true, language, scope, top: QUOTES }),
    reviewScopes: async () => (await reviews.overview()).scopes,
    settings: () => settings().campaigns,
    channels: () => settings().channels,
    look: () => settings().assets,
    region: () => settings().region,
  });
}
