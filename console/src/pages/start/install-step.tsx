import { type ReactNode, useState } from "react";
import { Link } from "wouter";
import { useApi } from "../../api/index.js";
import { Card, Form, Notice, TextArea, type Values } from "../../kit/index.js";
import { useDraft } from "../agent/draft.js";
import { listOf } from "../agent/forms/form/index.js";
import { ORIGINS, Snippet } from "../agent/forms/widget/install.js";
import { originOf } from "../agent/forms/widget/origin.js";
import { useWidgetStrings } from "../agent/forms/widget/strings.js";
import { useAgentStrings } from "../agent/strings.js";
import { Readiness } from "./readiness.js";
import { Onward, type StepProps } from "./step.js";
import { useStartStrings } from "./strings.js";
import { usePublish } from "./use-publish.js";

export function InstallStep({ agent, onDone }: StepProps): ReactNode {
  const t = useStartStrings().install;
  const widget = useWidgetStrings();
  const { notInFiles } = useAgentStrings();
  const publish = usePublish();
  const allowed = listOf(useDraft().valueAt("rapport.yaml", ["server", "origins"]));
  const live = useApi("GET /api/v1/status", {}).data?.origins ?? [];
  const [isUnsaved, setUnsaved] = useState(false);

  async function allow(value: Values): Promise<void> {
    const origins = value("sites")
      .split(/[\s,，]+/)
      .filter(Boolean)
      .map(originOf);
    await publish([[ORIGINS, [...new Set(origins)]]], { invalid: widget.badSite });
    setUnsaved(false);
  }
  return (
    <>
      <Readiness />
      <Card title={t.title} hint={t.hint}>
        <Form submit={t.allow} onSubmit={allow}>
          <TextArea
            label={widget.sites}
            hint={t.sitesHint}
            name="sites"
            rows={2}
            placeholder="https://www.example.com"
            defaultValue={allowed.join("\n")}
            onChange={() => setUnsaved(true)}
          />
        </Form>
        {live.length > 0 && !isUnsaved && <Notice tone="good">{t.allowed(live.join(", "))}</Notice>}
        {isUnsaved && <Notice>{t.notYetAllowed}</Notice>}
        <Snippet agent={agent.id} />
      </Card>
      <p className="muted">
        {t.more} <Link href="/agent?tab=widget">{t.moreLink}</Link>
      </p>
      <p className="muted small">{notInFiles}</p>
      <Onward isReady={!isUnsaved} onDone={onDone}>
        {t.finish}
      </Onward>
    </>
  );
}
