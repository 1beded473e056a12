import type { ReactNode } from "react";
import { Select } from "../../../../kit/index.js";
import {
  AddButton,
  LinesSetting,
  NumberSetting,
  PartProblem,
  type Path,
  Removable,
  recordOf,
  TextSetting,
  textOf,
  useSettings,
  WordingSetting,
} from "../form/index.js";
import { freeName } from "../form/names.js";
import { withNewSlot, withoutSlot, withSlotType } from "./edits.js";
import { useFlowStrings } from "./strings.js";

/** A flow's questions. */
export function Slots({ path }: { path: Path }): ReactNode {
  const t = useFlowStrings();
  const { get, set } = useSettings();
  const flow = recordOf(get(path));
  return (
    <>
      {Object.keys(recordOf(flow.slots)).map((name, index) => (
        <Removable
          key={name}
          name={t.question(index + 1)}
          onRemove={() => set(path, withoutSlot(flow, name))}
        >
          <Slot path={[...path, "slots", name]} name={t.question(index + 1)} />
        </Removable>
      ))}
      <AddButton onClick={() => set(path, withNewSlot(flow))}>{t.addQuestion}</AddButton>
    </>
  );
}

function Slot({ path, name }: { path: Path; name: string }): ReactNode {
  const t = useFlowStrings();
  const { get, getSaved, set } = useSettings();
  const slot = recordOf(get(path));
  const type = textOf(slot.type);
  return (
    <>
      <WordingSetting required path={[...path, "ask"]} label={name} />
      <WordingSetting required path={[...path, "label"]} label={t.label} />
      <div className="side-by-side compact">
        <Select
          label={t.type}
          options={t.types}
          value={type}
          onChange={({ target }) =>
            set(path, withSlotType(slot, target.value, recordOf(getSaved(path))))
          }
        />
        {type === "money" && (
          <TextSetting path={[...path, "unit"]} label={t.currency} placeholder="USD" />
        )}
        {["number", "money", "date"].includes(type) && (
          <>
            <NumberSetting path={[...path, "min"]} label={type === "date" ? t.earliest : t.least} />
            <NumberSetting path={[...path, "max"]} label={type === "date" ? t.latest : t.most} />
          </>
        )}
      </div>
      {type === "choice" && <Options path={[...path, "options"]} />}
      <PartProblem path={path} />
    </>
  );
}

/** Only an option's names are edited. Its key stays, since steps and tools may depend on it. */
function Options({ path }: { path: Path }): ReactNode {
  const t = useFlowStrings();
  const { get, getSaved, set } = useSettings();
  const keys = Object.keys(recordOf(get(path)));
  const unused = freeName("option", [...keys, ...Object.keys(recordOf(getSaved(path)))]);
  return (
    <>
      <div className="side-by-side">
        {keys.map((key, index) => (
          <Removable
            key={key}
            name={t.option(index + 1)}
            onRemove={() => set([...path, key], undefined)}
          >
            <LinesSetting
              required
              path={[...path, key]}
              label={t.option(index + 1)}
              hint={t.optionHint}
              rows={1}
            />
          </Removable>
        ))}
      </div>
      <AddButton onClick={() => set([...path, unused], [])}>{t.addOption}</AddButton>
    </>
  );
}
