import type { ReactNode } from "react";
import { Card, Checkbox, Field } from "../../../../kit/index.js";
import {
  ListSetting,
  listOf,
  NumberSetting,
  PartProblem,
  type Path,
  SwitchSetting,
  textOf,
  useProblem,
  useSettings,
} from "../form/index.js";
import { useHandoffStrings } from "./strings.js";
import { TimeZoneSetting } from "./time-zone.js";

const DESK: Path = ["rapport.yaml", "desk"];
const OFFICE_HOURS = { days: ["mon", "tue", "wed", "thu", "fri"], from: "09:00", until: "18:00" };

export function DeskHours(): ReactNode {
  const t = useHandoffStrings();
  const hours = useSettings().get([...DESK, "hours"]);
  return (
    <Card title={t.desk} hint={t.deskHint}>
      {listOf(hours).length === 0 && <p>{hours ? t.neverOpen : t.alwaysOpen}</p>}
      <ListSetting path={[...DESK, "hours"]} item={t.shift} add={t.addShift} blank={OFFICE_HOURS}>
        {(shift) => <Shift path={shift} />}
      </ListSetting>
      <div className="side-by-side">
        <TimeZoneSetting />
        <NumberSetting
          path={[...DESK, "firstReplyMinutes"]}
          label={t.firstReply}
          placeholder={t.noTarget}
          min={1}
        />
      </div>
      <SwitchSetting path={[...DESK, "requirePresence"]} label={t.requirePresence} usual />
      <SwitchSetting path={[...DESK, "askForRating"]} label={t.askForRating} usual />
    </Card>
  );
}

function Shift({ path }: { path: Path }): ReactNode {
  const t = useHandoffStrings();
  const { get, set } = useSettings();
  const days = listOf(get([...path, "days"]));
  const toggled = (day: string): string[] =>
    Object.keys(t.days).filter((each) => days.includes(each) !== (each === day));
  return (
    <>
      <div className="side-by-side">
        <ClockTime path={[...path, "from"]} label={t.from} />
        <ClockTime path={[...path, "until"]} label={t.until} />
      </div>
      <div className="row">
        {Object.entries(t.days).map(([day, label]) => (
          <Checkbox
            key={day}
            label={label}
            checked={days.includes(day)}
            onChange={() => set([...path, "days"], toggled(day))}
          />
        ))}
      </div>
      <PartProblem path={[...path, "days"]} />
    </>
  );
}

function ClockTime({ path, label }: { path: Path; label: string }): ReactNode {
  const { get, set } = useSettings();
  return (
    <Field
      type="time"
      label={label}
      error={useProblem(path)}
      // A browser's clock has no 24:00, and a shift that ends at 00:00 is the same shift.
      value={textOf(get(path)).replace("24:00", "00:00")}
      onChange={({ target }) => set(path, target.value)}
    />
  );
}
