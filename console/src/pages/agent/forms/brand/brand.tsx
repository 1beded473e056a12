import type { ReactNode } from "react";
import { isRecord } from "../../../../../../src/records.js";
import { Card, Checkbox } from "../../../../kit/index.js";
import {
  Lines,
  LinesSetting,
  ListSetting,
  listOf,
  type Path,
  recordOf,
  SettingsForm,
  TextSetting,
  textOf,
  useProblem,
  useSettings,
} from "../form/index.js";
import { useBrandStrings } from "./strings.js";
import { TrySentence } from "./try-sentence.js";

const FILE = "brand.yaml";
const ADVERTISING_LAW = "china-advertising";
const ONLY_IN_YAML = ["required", "patterns", "lengths", "structure"];

export function BrandTab(): ReactNode {
  const t = useBrandStrings();
  return (
    <SettingsForm name="brand" aside={<TrySentence />}>
      <Card title={t.brand} hint={t.brandHint}>
        <TextSetting path={[FILE, "name"]} label={t.name} />
        <TextSetting path={[FILE, "voice"]} label={t.voice} placeholder={t.voiceExample} rows={2} />
      </Card>
      <Card title={t.words} hint={t.wordsHint}>
        <div className="side-by-side">
          <Forbidden />
          <LinesSetting path={[FILE, "allowed"]} label={t.allowed} hint={t.allowedHint} />
        </div>
        <AdvertisingLaw />
        <OtherRules />
      </Card>
      <Card title={t.preferred}>
        <ListSetting
          path={[FILE, "preferred"]}
          item={t.wording}
          add={t.addPreferred}
          blank={{ use: "", insteadOf: [] }}
        >
          {(path) => (
            <div className="side-by-side">
              <TextSetting path={[...path, "use"]} label={t.use} />
              <LinesSetting path={[...path, "insteadOf"]} label={t.insteadOf} rows={1} />
            </div>
          )}
        </ListSetting>
      </Card>
    </SettingsForm>
  );
}

/** A term with a level, a reason or channels of its own is listed apart, so that it keeps them. */
function Forbidden(): ReactNode {
  const t = useBrandStrings();
  const { get, set } = useSettings();
  const path: Path = [FILE, "forbidden"];
  const terms = listOf(get(path));
  const named = terms.filter(isRecord).map(({ term }) => textOf(term));

  function write(lines: string[]): void {
    const left = [...lines];
    const inPlace = terms.flatMap<unknown>((term) => (isRecord(term) ? [term] : left.splice(0, 1)));
    set(path, [...inPlace, ...left]);
  }
  return (
    <Lines
      label={t.forbidden}
      hint={named.length > 0 ? t.alsoForbidden(named) : undefined}
      error={useProblem(path)}
      lines={terms.filter((term) => !isRecord(term)).map(textOf)}
      onChange={write}
    />
  );
}

function AdvertisingLaw(): ReactNode {
  const t = useBrandStrings();
  const { get, set } = useSettings();
  const packs = listOf(get([FILE, "packs"]));
  const others = packs.filter((pack) => recordOf(pack).name !== ADVERTISING_LAW);
  const isOn = others.length < packs.length;
  const toggle = (): void =>
    set([FILE, "packs"], isOn ? others : [...packs, { name: ADVERTISING_LAW }]);
  return <Checkbox label={t.advertisingLaw} checked={isOn} onChange={toggle} />;
}

function OtherRules(): ReactNode {
  const t = useBrandStrings();
  const { get } = useSettings();
  const count = ONLY_IN_YAML.flatMap((kind) => listOf(get([FILE, kind]))).length;
  return count > 0 && <p className="muted small">{t.otherRules(count)}</p>;
}
