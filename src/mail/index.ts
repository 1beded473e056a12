export { createMailer, type Mail, type Mailer } from "./mailer.js";
export { mailSettings } from "./settings.js";
