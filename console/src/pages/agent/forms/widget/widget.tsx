import "./widget.css";
import { type ReactNode, useRef } from "react";
import { stringsFor } from "../../../../../../widget/src/strings.js";
import { upload, urlOf, useAction } from "../../../../api/index.js";
import { Button, Card, Field, Problem } from "../../../../kit/index.js";
import {
  ChoiceSetting,
  ForAgent,
  ListSetting,
  type Path,
  SettingsForm,
  textOf,
  useProblem,
  useSettings,
  WordingSetting,
} from "../form/index.js";
import { AllowedSites, Snippet } from "./install.js";
import { Preview } from "./preview.js";
import { useWidgetStrings } from "./strings.js";

const USUAL_COLOR = "#176455";
const USUAL_GREETING = { en: stringsFor("en").welcome, zh: stringsFor("zh").welcome };
const MOST_QUESTIONS = 6;

export function WidgetTab(): ReactNode {
  const t = useWidgetStrings();
  return (
    <ForAgent>
      {({ id, file }) => (
        <SettingsForm
          name="widget"
          aside={<Preview file={file} />}
          footer={
            <Card>
              <Snippet agent={id} />
            </Card>
          }
        >
          <Card title={t.welcome} hint={t.welcomeHint}>
            <WordingSetting
              path={[file, "widget", "greeting"]}
              label={t.greeting}
              placeholders={USUAL_GREETING}
            />
            <span className="field-name">{t.questions}</span>
            <ListSetting
              path={[file, "widget", "questions"]}
              item={t.question}
              add={t.addQuestion}
              blank=""
              most={MOST_QUESTIONS}
            >
              {(path, name) => <WordingSetting bare required path={path} label={name} />}
            </ListSetting>
          </Card>
          <Card title={t.look}>
            <div className="side-by-side">
              <Color path={[file, "widget", "color"]} />
              <ChoiceSetting
                path={[file, "widget", "position"]}
                label={t.position}
                options={t.positions}
                usual="right"
              />
            </div>
            <Logo path={[file, "widget", "logo"]} />
          </Card>
          <Card title={t.install}>
            <AllowedSites />
          </Card>
        </SettingsForm>
      )}
    </ForAgent>
  );
}

function Color({ path }: { path: Path }): ReactNode {
  const t = useWidgetStrings();
  const { get, set } = useSettings();
  const color = textOf(get(path));
  return (
    <div className="color-setting">
      <Field
        label={t.color}
        placeholder={USUAL_COLOR}
        error={useProblem(path)}
        value={color}
        onChange={({ target }) => set(path, target.value.trim() || undefined)}
      />
      <input
        type="color"
        aria-label={t.pickColor}
        value={color || USUAL_COLOR}
        onChange={({ target }) => set(path, target.value)}
      />
    </div>
  );
}

function Logo({ path }: { path: Path }): ReactNode {
  const t = useWidgetStrings();
  const { get, set } = useSettings();
  const uploading = useAction();
  const picker = useRef<HTMLInputElement>(null);
  const id = textOf(get(path));
  const choose = (file: File): Promise<boolean> =>
    uploading.run(async () =>
      set(path, (await upload("POST /api/v1/logos", {}, file, () => {})).id),
    );
  return (
    <div className="field">
      <span className="field-name">{t.logo}</span>
      <div className="row">
        {id && (
          <img
            className="logo-setting"
            alt={t.logo}
            src={urlOf("GET /api/v1/logos/{id}", { params: { id } })}
          />
        )}
        <Button disabled={uploading.busy} onClick={() => picker.current?.click()}>
          {t.chooseLogo}
        </Button>
        {id && <Button onClick={() => set(path, undefined)}>{t.removeLogo}</Button>}
      </div>
      <input
        ref={picker}
        hidden
        type="file"
        accept="image/png,image/jpeg,image/webp,image/svg+xml"
        onChange={({ target }) => {
          for (const file of target.files ?? []) void choose(file);
          target.value = "";
        }}
      />
      <p className="muted small">{t.logoHint}</p>
      <Problem error={uploading.error} />
    </div>
  );
}
