import type { Result } from "../../api/index.js";

export type Campaign = Result<"GET /api/v1/campaigns/{id}">;
export type Channel = Result<"GET /api/v1/channels">["channels"][number];
export type Piece = Campaign["pieces"][number];
export type Revision = Piece["revisions"][number];
export type Fault = Revision["verdict"]["faults"][number];
export type Claim = NonNullable<Revision["verdict"]["claims"]>[number];
export type Report = Result<"GET /api/v1/campaigns/{id}/results">;
