/** The parts of a profile that a customer can have forgotten. The role is the team's own. */
export const CONTACT_FIELDS = ["name", "email", "phone"] as const;
export type ContactField = (typeof CONTACT_FIELDS)[number];

/** Given to `forget` beside the ids of messages, so that a restore forgets the field again too. */
export const profileFieldId = (field: ContactField): string => `profile:${field}`;
