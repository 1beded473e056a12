import type { Access } from "../access/index.js";
import { type Assets, createAssets } from "../assets/index.js";
import { Attachments } from "../attachments/index.js";
import { createKnowledge, type Knowledge } from "../knowledge/index.js";
import { createMemory, memoryPolicySettings } from "../memory/index.js";
import type { Memory } from "../memory/types.js";
import type { Models } from "../models/index.js";
import { createSafety, type Safety } from "../safety/index.js";
import { wireAccess } from "./access.js";
import type { Services } from "./services.js";
import { type Tooling, wireTools } from "./tools.js";

/** What the jobs share, and what each is handed. */
export interface Capabilities extends Services, Tooling {
  access: Access;
  safety: Safety;
  knowledge: Knowledge;
  memory: Memory;
  assets: Assets;
  attachments: Attachments;
}

export function addCapabilities(services: Services): Capabilities {
  const { settings } = services;
  const access = wireAccess(services);
  const safety = wireSafety(services);
  const knowledge = createKnowledge({
    ...services,
    settings: () => settings().knowledge,
    allowPrivate: () => settings().tools.web.allowPrivate,
  });
  const memory = wireMemory({ ...services, models: access.spending.limited(services.models) });
  const assets = createAssets({
    ...services,
    safety,
    settings: () => settings().assets,
    brandName: () => settings().brand.settings.name,
  });
  return {
    ...services,
    access,
    safety,
    knowledge,
    memory,
    assets,
    attachments: new Attachments({ ...services, settings: () => settings().attachments }),
    ...wireTools(services, knowledge),
  };
}

type With<Names extends keyof Services> = Pick<Services, Names | "settings"> & { models: Models };

export function wireSafety({ models, settings }: With<never>): Safety {
  return createSafety({
    models,
    settings: () => settings().safety,
    region: () => settings().region ?? "",
  });
}

export function wireMemory(
  services: With<"runtime" | "store" | "customers" | "jobs" | "prompt" | "timeZone">,
): Memory {
  const defaultPolicy = memoryPolicySettings.parse({});
  const memory = createMemory({
    ...services,
    policy: (agent) => services.settings().agents.get(agent)?.memory ?? defaultPolicy,
  });
  services.customers.register(memory.hooks);
  return memory;
}
