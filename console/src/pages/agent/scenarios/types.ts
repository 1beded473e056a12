import type { Result } from "../../../api/index.js";

export type Listing = Result<"GET /api/v1/scenarios">;
export type Listed = Listing["scenarios"][number];
export type Scenario = Listed["scenario"];
export type Step = Scenario["steps"][number];
export type Expectation = Scenario["expect"];
export type Answer = Scenario["answers"][number];

export type Batch = NonNullable<Result<"GET /api/v1/scenario-batches/latest">["batch"]>;
export type Played = Batch["results"][number];
export type Run = Played["runs"][number];
export type Unmet = Run["unmet"][number];
export type Which = Batch["settings"];
