export { addLogo, MOST_LOGO_BYTES, readLogo, widgetMigrations } from "./logos.js";
export { welcomeIn, widgetSettings } from "./settings.js";
