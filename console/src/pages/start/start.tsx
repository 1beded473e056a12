import "./start.css";
import { Check } from "lucide-react";
import type { ComponentType, ReactNode } from "react";
import { useLocation } from "wouter";
import { Button, Loaded, Notice, Page } from "../../kit/index.js";
import { DraftProvider, useDraft } from "../agent/draft.js";
import { useAgentFiles } from "../agent/forms/form/index.js";
import { InstallStep } from "./install-step.js";
import { KnowledgeStep } from "./knowledge-step.js";
import { ModelStep } from "./model-step.js";
import { NameStep } from "./name-step.js";
import { type Progress, saveProgress, useFirstRun } from "./progress.js";
import type { StepProps } from "./step.js";
import { useStartStrings } from "./strings.js";
import { TrialStep } from "./trial-step.js";

const STEPS: Record<Progress["step"], ComponentType<StepProps>> = {
  name: NameStep,
  knowledge: KnowledgeStep,
  model: ModelStep,
  trial: TrialStep,
  install: InstallStep,
};

const FIRST_AGENT = { id: "default", file: "agents/default.yaml" };
const ORDER = Object.keys(STEPS) as Progress["step"][];

/** The button that led here is gone, and the keyboard would start again from the top. */
const takeFocus = (step: HTMLElement | null): void => step?.focus({ preventScroll: true });

export function StartPage(): ReactNode {
  return (
    <Loaded query={useFirstRun()}>
      {(progress) => (
        <DraftProvider>
          <Guide {...progress} />
        </DraftProvider>
      )}
    </Loaded>
  );
}

function Guide({ state, step }: Progress): ReactNode {
  const t = useStartStrings();
  const [, navigate] = useLocation();
  const { canEdit } = useDraft();
  const [agent] = useAgentFiles();
  const at = ORDER.indexOf(step);
  const Step = STEPS[step];

  const goTo = (wanted: Progress["step"]): Promise<void> =>
    saveProgress({ state: state === "done" ? state : "due", step: wanted });
  async function leave(as: Progress["state"]): Promise<void> {
    await saveProgress({ state: state === "done" ? state : as, step });
    navigate("/chat");
  }
  const following = ORDER[at + 1];
  const skip = (
    <Button kind="quiet" onClick={() => leave("skipped")}>
      {t.later}
    </Button>
  );
  return (
    <div className="start">
      <Page title={t.title} hint={t.hint} actions={skip}>
        <ol className="start-steps" aria-label={t.stepsLabel}>
          {ORDER.map((each, index) => (
            <li key={each}>
              <button
                type="button"
                aria-current={each === step ? "step" : undefined}
                onClick={() => goTo(each)}
              >
                <span className="step-number" aria-hidden>
                  {index < at ? <Check /> : index + 1}
                </span>
                <span className="step-name">{t.steps[each]}</span>
              </button>
            </li>
          ))}
        </ol>
        {!canEdit && <Notice tone="warning">{t.readOnly}</Notice>}
        <div key={step} ref={takeFocus} className="stack start-step" tabIndex={-1}>
          <Step
            agent={agent ?? FIRST_AGENT}
            onDone={() => (following ? goTo(following) : leave("done"))}
          />
        </div>
      </Page>
    </div>
  );
}
