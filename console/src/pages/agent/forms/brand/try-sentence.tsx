import { type ReactNode, useState } from "react";
import useSWR from "swr";
import { api, type Result } from "../../../../api/index.js";
import { Badge, Card, Details, Notice, Problem, TextArea } from "../../../../kit/index.js";
import { recordOf, useSettings } from "../form/index.js";
import { useBrandStrings } from "./strings.js";

const CHECK = "POST /api/v1/brand/check";

type Checked = Result<typeof CHECK>;

/** It checks against the rules on the screen, saved or not. */
export function TrySentence(): ReactNode {
  const t = useBrandStrings();
  const [text, setText] = useState("");
  const brand = recordOf(useSettings().get(["brand.yaml"]));
  const isTyped = text.trim() !== "";
  const { data, error } = useSWR(
    isTyped && [CHECK, { text, brand }],
    () => api(CHECK, { body: { text, brand } }),
    { keepPreviousData: true },
  );
  return (
    <Card title={t.tryTitle} hint={t.tryHint}>
      <TextArea
        bare
        label={t.tryTitle}
        maxLength={2000}
        value={text}
        onChange={({ target }) => setText(target.value)}
      />
      {error?.code === "invalid_settings" ? (
        <Notice>{t.unfinished}</Notice>
      ) : (
        <Problem error={error} />
      )}
      {isTyped && data && !error && <Verdict {...data} />}
    </Card>
  );
}

function Verdict({ passed, violations }: Checked): ReactNode {
  const t = useBrandStrings();
  const distinct = new Map(violations.map((each) => [`${each.rule} ${each.text}`, each]));
  return (
    <>
      <Notice tone={passed ? "good" : "warning"}>{passed ? t.passes : t.fails}</Notice>
      {[...distinct].map(([key, { rule, text, level, instruction }]) => {
        const [, kind, named = ""] = /^(\w+):(.*)/s.exec(rule) ?? [];
        const isWorded = kind === "forbidden" || kind === "preferred" || kind === "required";
        return (
          <div key={key} className="wrap">
            <Badge tone={level === "warn" ? "warning" : "danger"}>{t.levels[level]}</Badge>{" "}
            {isWorded ? t.broken[kind](text, named) : t.brokeOther(text)}
            {!isWorded && <Details lines={[instruction]} />}
          </div>
        );
      })}
    </>
  );
}
