import { Plus, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { isSendKey } from "../../../../../../widget/src/shared/enter-key.js";
import { language } from "../../../../i18n.js";
import { Button, Card, Field } from "../../../../kit/index.js";
import {
  bestTextIn,
  ForAgent,
  LinesSetting,
  listOf,
  PartProblem,
  type Path,
  recordOf,
  SettingsForm,
  textOf,
  useSettings,
  WordingSetting,
} from "../form/index.js";
import { withNewFlow, withoutFlow } from "./edits.js";
import { Slots } from "./slots.js";
import { Steps } from "./steps.js";
import { useFlowStrings } from "./strings.js";

export function FlowsTab(): ReactNode {
  return (
    <ForAgent>
      {({ file }) => (
        <SettingsForm name="flows">
          <Flows key={file} file={file} />
        </SettingsForm>
      )}
    </ForAgent>
  );
}

function Flows({ file }: { file: string }): ReactNode {
  const t = useFlowStrings();
  const { get, set } = useSettings();
  const [title, setTitle] = useState("");
  const [added, setAdded] = useState<string>();

  function add(): void {
    if (!title.trim()) return;
    const { agent, key } = withNewFlow(recordOf(get([file])), title.trim());
    set([file], agent);
    setAdded(key);
    setTitle("");
  }
  return (
    <>
      <p className="muted">{t.hint}</p>
      {Object.keys(recordOf(get([file, "flows"]))).map((name) => (
        <Flow key={name} file={file} name={name} isNew={name === added} />
      ))}
      <Card title={t.addTitle} hint={t.addHint}>
        <div className="row">
          <div className="grow">
            <Field
              bare
              label={t.newName}
              placeholder={t.newExample}
              maxLength={80}
              value={title}
              onChange={({ target }) => setTitle(target.value)}
              onKeyDown={(event) => {
                if (!isSendKey(event.nativeEvent)) return;
                event.preventDefault();
                add();
              }}
            />
          </div>
          <Button icon={Plus} disabled={!title.trim()} onClick={add}>
            {t.add}
          </Button>
        </div>
      </Card>
    </>
  );
}

function Flow({ file, name, isNew }: { file: string; name: string; isNew: boolean }): ReactNode {
  const t = useFlowStrings();
  const shownIn = language.use();
  const { get, set } = useSettings();
  const path: Path = [file, "flows", name];
  const { title, intents, slots } = recordOf(get(path));
  const asked = Object.values(recordOf(slots)).flatMap(
    (slot) => bestTextIn(recordOf(slot).label, shownIn) || [],
  );
  const remove = (): void =>
    set([file], withoutFlow(recordOf(get([file])), name, get(["rapport.yaml", "desk", "rules"])));
  return (
    <details className="card folded" open={isNew}>
      <summary>
        <h2>{bestTextIn(title, shownIn) || t.unnamed}</h2>
        {asked.length > 0 && <p className="muted">{t.asksFor(asked)}</p>}
      </summary>
      <div className="stack">
        <WordingSetting required path={[...path, "title"]} label={t.name} hint={t.nameHint} />
        <h3>{t.start}</h3>
        <div className="side-by-side">
          {listOf(intents)
            .map(textOf)
            .map((intent) => (
              <LinesSetting
                key={intent}
                path={[file, "intents", intent, "examples"]}
                label={t.examples}
                hint={t.examplesHint}
              />
            ))}
          <LinesSetting path={[...path, "words"]} label={t.words} />
        </div>
        <PartProblem path={[...path, "intents"]} />
        <h3>{t.questions}</h3>
        <Slots path={path} />
        <h3>{t.says}</h3>
        <Steps path={path} />
        <div className="row end">
          <Button icon={Trash2} onClick={remove}>
            {t.remove}
          </Button>
        </div>
      </div>
    </details>
  );
}
