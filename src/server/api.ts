import type { routeGroups } from "./routes/index.js";

export type { StreamedEvent } from "./routes/conversations.js";

type AnyRoute = (typeof routeGroups)[keyof typeof routeGroups][number];

/**
 * The API as types, for the console and the widget: `Api["GET /api/v1/inbox"]` has `params`,
 * `query`, `body` and `response`.
 */
export type Api = { [Route in AnyRoute as Route["endpoint"]]: NonNullable<Route["types"]> };
export type { TrialFrame } from "./routes/trials.js";
