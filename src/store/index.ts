export { type Blobs, createBlobs, type StoredBlob } from "./blobs.js";
export { openCustomers } from "./customers/open-customers.js";
export { CONTACT_FIELDS, type ContactField, profileFieldId } from "./customers/profile-fields.js";
export { CUSTOMERS_TOPIC, FACTS_TOPIC } from "./customers/topics.js";
export { CustomerErasedError } from "./errors.js";
export {
  createLeases,
  LEASE_MS,
  type Lease,
  LeaseLostError,
  type Leases,
  RENEW_MS,
} from "./leases.js";
export { type MemoryStore, openMemoryStore } from "./memory-store.js";
export { openStore } from "./open-store.js";
export type { StoreOptions } from "./options.js";
export { prepared } from "./prepared.js";
export { type Change, createReplayLog, type ReplayLog } from "./replay-log.js";
export { applyRetention, retentionSettings } from "./retention.js";
export { primaryKey, required, storeMigrations } from "./schema.js";
export type * from "./types.js";
export { bumpVersion, readVersion } from "./versions.js";
