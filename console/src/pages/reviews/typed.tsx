import { type ReactNode, useEffect, useState } from "react";
import { api, type Query, type Result } from "../../api/index.js";
import { Checkbox, Loaded, Segmented } from "../../kit/index.js";
import { preference } from "../../preferences.js";
import { AnalysisView, AnswerView } from "./outcome.js";
import { useReviewStrings } from "./strings.js";

type Answer = Result<"POST /api/v1/reviews/answer">;

const LOADING = { data: undefined, error: undefined };

const mode = preference<"none" | "analysis" | "generation">("review-mode", "none");
const pictures = preference<"shown" | "hidden">("review-pictures", "shown");

/** The Chat page's two switches. */
export function ReviewSwitches(): ReactNode {
  const t = useReviewStrings();
  return (
    <div className="row">
      <span className="muted small" aria-hidden>
        {t.mode}
      </span>
      <Segmented label={t.mode} options={t.modes} value={mode.use()} onChange={mode.set} />
      <Checkbox
        label={t.showPictures}
        checked={pictures.use() === "shown"}
        onChange={({ target }) => pictures.set(target.checked ? "shown" : "hidden")}
      />
    </div>
  );
}

async function read(text: string, allSteps: boolean): Promise<Answer> {
  if (allSteps) {
    const picture = pictures.get() === "shown";
    return api("POST /api/v1/reviews/answer", { body: { text, picture } });
  }
  const analysis = await api("POST /api/v1/reviews/analysis", { body: { text } });
  return { analysis, picture: null, notices: [] };
}

let last: { key: string; answer: Promise<Answer> } | undefined;

/** On a narrow screen the panel is mounted anew each time that it opens. */
function readOnce(text: string, allSteps: boolean): Promise<Answer> {
  const key = JSON.stringify([text, allSteps, pictures.get()]);
  if (last?.key !== key) {
    last = { key, answer: read(text, allSteps) };
    last.answer.catch(() => {
      last = undefined;
    });
  }
  return last.answer;
}

/** What the switches make of the text that was typed last. */
export function TypedReview({ text }: { text: string | undefined }): ReactNode {
  const [chosen, shown] = [mode.use(), pictures.use() === "shown"];
  // Not `useApi`, which would ask again, and pay again, whenever the screen is refreshed.
  const [query, setQuery] = useState<Query<Answer>>(LOADING);
  useEffect(() => {
    if (!text || chosen === "none") return;
    let isCurrent = true;
    setQuery(LOADING);
    readOnce(text, chosen === "generation").then(
      (data) => isCurrent && setQuery({ data, error: undefined }),
      (error) => isCurrent && setQuery({ data: undefined, error }),
    );
    return () => {
      isCurrent = false;
    };
  }, [text, chosen]);
  if (!text || chosen === "none") return null;
  return (
    <Loaded query={query}>
      {({ analysis, picture, ...outcome }) => {
        const source = `data:${picture?.mediaType};base64,${picture?.base64}`;
        return (
          <div className="stack">
            {analysis && <AnalysisView analysis={analysis} open={chosen === "analysis"} />}
            <AnswerView
              outcome={{ ...outcome, analysis }}
              picture={shown && picture ? { ...picture, source } : null}
            />
          </div>
        );
      }}
    </Loaded>
  );
}
