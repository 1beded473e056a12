export { type Alerts, createAlerts } from "./alerts.js";
export { alertsSettings } from "./settings.js";
