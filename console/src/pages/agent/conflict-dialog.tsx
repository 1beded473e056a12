import type { ReactNode } from "react";
import type { Conflict, Side } from "../../../../src/versions/types.js";
import { useAction } from "../../api/index.js";
import { Button, Dialog, Problem } from "../../kit/index.js";
import { SettingName, SettingValue } from "./setting-value.js";
import { type ConflictWords, useAgentStrings } from "./strings.js";

const SIDES = ["theirs", "mine"] as const;

interface ConflictDialogProps {
  words: ConflictWords;
  conflicts: Conflict[];
  /** Without it, both sides are shown and nothing can be chosen. */
  onKeep?: (side: Side) => unknown;
  onClose(): void;
}

/** Both sides of each conflict, and the choice between them. Closing it changes nothing. */
export function ConflictDialog({
  words,
  conflicts,
  onKeep,
  onClose,
}: ConflictDialogProps): ReactNode {
  const t = useAgentStrings();
  const action = useAction();
  return (
    <Dialog title={words.title} wide onClose={onClose}>
      <p className="muted">{words.hint}</p>
      {conflicts.map((conflict) => (
        <section key={JSON.stringify([conflict.file, conflict.path])} className="setting-change">
          <SettingName {...conflict} />
          <div className="setting-sides">
            {SIDES.map((side) => (
              <div key={side} className="setting-side">
                <span className="muted small">{words[side]}</span>
                <SettingValue {...conflict} value={conflict[side]} />
              </div>
            ))}
          </div>
        </section>
      ))}
      <Problem error={action.error} />
      <div className="row end">
        <Button kind="quiet" onClick={onClose}>
          {t.decideLater}
        </Button>
        {onKeep &&
          SIDES.map((side) => (
            <Button
              key={side}
              disabled={action.busy}
              onClick={() => action.run(() => onKeep(side))}
            >
              {words.keep[side]}
            </Button>
          ))}
      </div>
    </Dialog>
  );
}
