export { createMailer, type Mail, type Mailer } from "./mailer.js";
export type { MailSettings } from "./settings.js";
export { mailSettings } from "./settings.js";
