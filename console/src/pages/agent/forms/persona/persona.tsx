import type { ReactNode } from "react";
import { PHRASES } from "../../../../../../src/conversations/reply/phrases.js";
import { Card } from "../../../../kit/index.js";
import {
  type AgentFile,
  ChoiceSetting,
  ForAgent,
  LinesSetting,
  ListSetting,
  type Path,
  SettingsForm,
  TextSetting,
  WordingSetting,
} from "../form/index.js";
import { usePersonaStrings } from "./strings.js";

export function PersonaTab(): ReactNode {
  return (
    <ForAgent canAdd>
      {(agent) => (
        <SettingsForm name="persona">
          <Persona {...agent} />
        </SettingsForm>
      )}
    </ForAgent>
  );
}

function Persona({ file }: AgentFile): ReactNode {
  const t = usePersonaStrings();
  const persona: Path = [file, "persona"];
  return (
    <>
      <Card title={t.who}>
        <div className="side-by-side">
          <TextSetting path={[file, "name"]} label={t.name} placeholder="Assistant" />
          <ChoiceSetting
            path={[file, "language"]}
            label={t.language}
            hint={t.languageHint}
            options={t.languages}
            usual="en"
          />
        </div>
        <WordingSetting
          path={[file, "phrases", "greeting"]}
          label={t.hello}
          hint={t.helloHint}
          placeholders={PHRASES.greeting}
        />
      </Card>
      <Card title={t.manner} hint={t.forChatModel}>
        <TextSetting
          path={[...persona, "identity"]}
          label={t.identity}
          placeholder={t.identityExample}
          rows={1}
        />
        <div className="side-by-side">
          <TextSetting
            path={[...persona, "tone"]}
            label={t.tone}
            placeholder={t.toneExample}
            rows={1}
          />
          <ChoiceSetting
            path={[...persona, "verbosity"]}
            label={t.verbosity}
            options={t.verbosities}
            usual="normal"
          />
        </div>
        <div className="side-by-side">
          <LinesSetting path={[...persona, "expertise"]} label={t.expertise} />
          <LinesSetting path={[...persona, "cannot"]} label={t.cannot} />
        </div>
        <TextSetting
          path={[file, "instructions"]}
          label={t.instructions}
          hint={t.instructionsHint}
          rows={10}
        />
      </Card>
      <Card title={t.limits} hint={t.limitsHint}>
        <ListSetting
          path={[...persona, "limits"]}
          item={t.topic}
          add={t.addLimit}
          blank={{ topic: "" }}
        >
          {(limit) => (
            <>
              <div className="side-by-side">
                <TextSetting path={[...limit, "topic"]} label={t.topic} rows={1} />
                <LinesSetting path={[...limit, "words"]} label={t.limitWords} rows={1} />
              </div>
              <WordingSetting path={[...limit, "reply"]} label={t.limitReply} />
            </>
          )}
        </ListSetting>
      </Card>
    </>
  );
}
