export { beginsSitting, reminderIsDue } from "./companion.js";
export { type Persona, personaOf, type Stance } from "./persona.js";
export { countReferral, listReferrals, personaMigrations } from "./referrals.js";
export { type Limit, personaSettings } from "./settings.js";
