import type { ReactNode } from "react";
import { language } from "../../i18n.js";
import { Card, Field, Form, Select, type Values } from "../../kit/index.js";
import { useDraft } from "../agent/draft.js";
import { textOf } from "../agent/forms/form/index.js";
import { TIME_ZONES } from "../agent/forms/handoff/time-zone.js";
import { regionsIn } from "./regions.js";
import type { StepProps } from "./step.js";
import { useStartStrings } from "./strings.js";
import { usePublish } from "./use-publish.js";

export function NameStep({ agent: { file }, onDone }: StepProps): ReactNode {
  const t = useStartStrings();
  const shownIn = language.use();
  const { valueAt } = useDraft();
  const publish = usePublish();
  const region = textOf(valueAt("rapport.yaml", ["region"])).toUpperCase();
  const written = textOf(valueAt("rapport.yaml", ["timeZone"])) || "UTC";
  // A blank workspace says UTC, which nobody has chosen until a region is set.
  const timeZone =
    region || written !== "UTC" ? written : Intl.DateTimeFormat().resolvedOptions().timeZone;

  async function save(value: Values): Promise<void> {
    await publish(
      [
        [[file, "name"], value("name").trim()],
        [[file, "language"], value("language")],
        [["rapport.yaml", "region"], value("region")],
        [["rapport.yaml", "timeZone"], value("timeZone")],
      ],
      { invalid: t.name.invalid },
    );
    await onDone();
  }
  return (
    <Card title={t.name.title} hint={t.name.hint}>
      <Form submit={t.next} onSubmit={save}>
        <div className="side-by-side">
          <Field
            label={t.name.agent}
            name="name"
            defaultValue={textOf(valueAt(file, ["name"]))}
            required
          />
          <Select
            label={t.name.language}
            hint={t.name.languageHint}
            name="language"
            options={{ en: "English", zh: "中文" }}
            defaultValue={textOf(valueAt(file, ["language"])) || shownIn}
          />
        </div>
        <div className="side-by-side">
          <Select
            label={t.name.region}
            hint={t.name.regionHint}
            name="region"
            options={{ "": "", ...regionsIn(shownIn) }}
            defaultValue={region || new Intl.Locale(navigator.language).maximize().region}
            required
          />
          <Select
            label={t.name.timeZone}
            hint={t.name.timeZoneHint}
            name="timeZone"
            options={{ [timeZone]: timeZone, ...TIME_ZONES }}
            defaultValue={timeZone}
          />
        </div>
      </Form>
    </Card>
  );
}
