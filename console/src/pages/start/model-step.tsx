import { type ReactNode, useState } from "react";
import { PRESETS, PROVIDERS, type Provider } from "../../../../src/models/presets.js";
import { api, RequestError } from "../../api/index.js";
import { Card, Details, Field, Form, Notice, Select, type Values } from "../../kit/index.js";
import { useDraft } from "../agent/draft.js";
import { type Path, recordOf, textOf } from "../agent/forms/form/index.js";
import { useModelStrings } from "./model-strings.js";
import { Onward, type StepProps } from "./step.js";
import { useStartStrings } from "./strings.js";
import { usePublish } from "./use-publish.js";

const CHAT: Path = ["rapport.yaml", "models", "chat"];

export function ModelStep({ onDone }: StepProps): ReactNode {
  const { next } = useStartStrings();
  const t = useModelStrings();
  const publish = usePublish();
  const chat = recordOf(useDraft().valueAt("rapport.yaml", ["models", "chat"]));
  const [provider, setProvider] = useState<Provider>(
    PROVIDERS.find((each) => each === chat.provider) ?? "openai",
  );
  const [outcome, setOutcome] = useState<"works" | RequestError>();
  const { keyEnv, url } = PRESETS[provider];
  const saved = provider === chat.provider ? chat : {};

  async function check(value: Values): Promise<void> {
    setOutcome(undefined);
    // A service with a key keeps its address, so that the console cannot send the key elsewhere.
    const address = keyEnv ? saved.url : value("url").trim() || undefined;
    try {
      await publish([[CHAT, { ...chat, provider, model: value("model").trim(), url: address }]], {
        invalid: t.invalid,
        check: () => api("POST /api/v1/settings/draft/check-chat-model"),
      });
      setOutcome("works");
    } catch (error) {
      if (!(error instanceof RequestError && error.code.startsWith("model_"))) throw error;
      setOutcome(error);
    }
  }
  const isReady = outcome === "works" || (chat.model !== undefined && outcome === undefined);
  return (
    <>
      <Card title={t.title} hint={t.hint}>
        <Form submit={t.check} onSubmit={check}>
          <div className="side-by-side">
            <Select
              label={t.provider}
              options={t.providers}
              value={provider}
              onChange={({ target }) => {
                setProvider(PROVIDERS.find((each) => each === target.value) ?? provider);
                setOutcome(undefined);
              }}
            />
            <Field
              label={t.model}
              hint={t.modelHint}
              name="model"
              defaultValue={textOf(chat.model)}
              required
            />
          </div>
          {keyEnv ? (
            <p className="muted">{t.key(keyEnv)}</p>
          ) : (
            <Field
              key={provider}
              label={t.address}
              hint={t.addressHint}
              name="url"
              type="url"
              placeholder={url ?? "http://127.0.0.1:8080/v1"}
              defaultValue={textOf(saved.url)}
              required={!url}
            />
          )}
        </Form>
        {outcome === "works" && <Notice tone="good">{t.works}</Notice>}
        {outcome instanceof RequestError && <Cause error={outcome} keyEnv={keyEnv} />}
      </Card>
      <Onward isReady={isReady} onDone={onDone}>
        {isReady ? next : t.without}
      </Onward>
    </>
  );
}

function Cause({ error, keyEnv }: { error: RequestError; keyEnv: string | undefined }): ReactNode {
  const t = useModelStrings();
  const causes: Record<string, string> = t.causes(keyEnv);
  return (
    <Notice tone="danger">
      {causes[error.code] ?? t.otherCause} {t.unchanged}
      <Details lines={[error.message]} />
    </Notice>
  );
}
