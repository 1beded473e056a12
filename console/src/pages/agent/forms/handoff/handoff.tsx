import type { ReactNode } from "react";
import { Card } from "../../../../kit/index.js";
import {
  ForAgent,
  LinesSetting,
  NumberSetting,
  type Path,
  SettingsForm,
  SwitchSetting,
} from "../form/index.js";
import { DeskHours } from "./desk-hours.js";
import { useHandoffStrings } from "./strings.js";

export function HandoffTab(): ReactNode {
  return (
    <ForAgent>
      {({ file }) => (
        <SettingsForm name="handoff">
          <Handoff path={[file, "handoff"]} />
          <DeskHours />
        </SettingsForm>
      )}
    </ForAgent>
  );
}

function Handoff({ path }: { path: Path }): ReactNode {
  const t = useHandoffStrings();
  return (
    <Card title={t.title} hint={t.hint}>
      <div className="side-by-side">
        <NumberSetting
          path={[...path, "unanswered"]}
          label={t.unanswered}
          placeholder="2"
          min={1}
        />
        <NumberSetting
          path={[...path, "unansweredWhenUrgent"]}
          label={t.whenUrgent}
          placeholder="1"
          min={1}
        />
        <NumberSetting path={[...path, "angryTurns"]} label={t.angry} placeholder="3" min={1} />
      </div>
      <SwitchSetting path={[...path, "complaints"]} label={t.complaints} usual />
      <div className="side-by-side">
        <LinesSetting path={[...path, "sensitiveWords"]} label={t.sensitiveWords} />
        <LinesSetting path={[...path, "personWords"]} label={t.personWords} />
        <LinesSetting path={[...path, "ordinaryWords"]} label={t.ordinaryWords} />
      </div>
    </Card>
  );
}
