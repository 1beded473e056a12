import type { ReactNode } from "react";
import { ChoiceSetting } from "../form/index.js";
import { useHandoffStrings } from "./strings.js";

export const TIME_ZONES = Object.fromEntries(
  ["UTC", ...Intl.supportedValuesOf("timeZone")].map((zone) => [zone, zone.replaceAll("_", " ")]),
);

export function TimeZoneSetting(): ReactNode {
  const t = useHandoffStrings();
  return (
    <ChoiceSetting
      path={["rapport.yaml", "timeZone"]}
      label={t.timeZone}
      options={TIME_ZONES}
      usual="UTC"
    />
  );
}
