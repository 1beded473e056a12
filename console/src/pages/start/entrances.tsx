import { X } from "lucide-react";
import type { ReactNode } from "react";
import { Link, Redirect, useLocation } from "wouter";
import { Button, IconButton, Loaded, Notice } from "../../kit/index.js";
import { useSession } from "../../shell/session.js";
import { type Progress, START_PATH, saveProgress, useFirstRun } from "./progress.js";
import { useStartStrings } from "./strings.js";

/** Where signing in leads. */
export function Home(): ReactNode {
  return (
    <Loaded query={useFirstRun()}>
      {({ state }) => <Redirect to={state === "due" ? START_PATH : "/chat"} replace />}
    </Loaded>
  );
}

/** The guide's step is also how a chat model is added later. */
export function AddModelButton({ asLink }: { asLink?: boolean }): ReactNode {
  const t = useStartStrings();
  const [, navigate] = useLocation();
  const progress = useFirstRun().data;
  const isAdmin = useSession().role === "admin";
  if (!isAdmin || !progress) return null;
  async function open(state: Progress["state"]): Promise<void> {
    await saveProgress({ state, step: "model" });
    navigate(START_PATH);
  }
  if (asLink) {
    return (
      <button type="button" className="link" onClick={() => open(progress.state)}>
        {t.addModel}
      </button>
    );
  }
  return (
    <Button kind="primary" onClick={() => open(progress.state)}>
      {t.addModel}
    </Button>
  );
}

export function ResumeReminder(): ReactNode {
  const t = useStartStrings();
  const progress = useFirstRun().data;
  if (!progress || progress.state === "done") return null;
  const end = (): Promise<void> => saveProgress({ ...progress, state: "done" });
  return (
    <Notice action={<IconButton icon={X} label={t.neverRemind} onClick={end} />}>
      {t.unfinished} <Link href={START_PATH}>{t.resume}</Link>
    </Notice>
  );
}
