import { type Access, createAccess } from "../access/index.js";
import type { Services } from "./services.js";

export function wireAccess(services: Services): Access {
  const { settings } = services;
  return createAccess({
    ...services,
    limits: () => settings().limits,
    identitySecret: () => settings().server.identitySecret,
  });
}
