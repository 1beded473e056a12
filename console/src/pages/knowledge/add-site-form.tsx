import { type ReactNode, useState } from "react";
import { api, RequestError } from "../../api/index.js";
import { Checkbox, Code, Field, Form, Notice, type Values } from "../../kit/index.js";
import { useSiteStrings } from "./site-strings.js";
import { useKnowledgeStrings } from "./strings.js";

export function AddSiteForm({ hasMarks }: { hasMarks?: boolean }): ReactNode {
  const t = useSiteStrings();
  const marks = useKnowledgeStrings();
  // A new key gives an empty form.
  const [added, setAdded] = useState(0);
  const [privateHost, setPrivateHost] = useState<string>();

  async function add(value: Values): Promise<void> {
    const typed = value("url").trim();
    const body = {
      url: typed.includes("://") ? typed : `https://${typed}`,
      scope: value("scope").trim() || undefined,
      staffOnly: value("staffOnly") ? true : undefined,
    };
    setPrivateHost(undefined);
    try {
      await api("POST /api/v1/knowledge/sites", { body });
      setAdded(added + 1);
    } catch (error) {
      if (!(error instanceof RequestError && error.code === "private_address")) throw error;
      setPrivateHost(new URL(body.url).host);
    }
  }

  return (
    <Form key={added} submit={t.add} onSubmit={add}>
      <Field
        label={t.address}
        name="url"
        inputMode="url"
        placeholder="https://help.example.com/"
        required
      />
      {hasMarks && (
        <>
          <Field
            label={marks.scope}
            hint={marks.scopeHint}
            name="scope"
            placeholder={marks.filters.all}
          />
          <Checkbox label={marks.staffOnly} hint={marks.staffOnlyHint} name="staffOnly" />
        </>
      )}
      {privateHost && (
        <Notice tone="danger">
          <div className="stack tight">
            <p>{t.isPrivate(privateHost)}</p>
            <Code text={`tools:\n  web:\n    allowPrivate: [${JSON.stringify(privateHost)}]`} />
            <p>{t.afterAllowing}</p>
          </div>
        </Notice>
      )}
    </Form>
  );
}
