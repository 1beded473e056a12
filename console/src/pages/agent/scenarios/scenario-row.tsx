import { ChevronRight } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Runs, VerdictBadge } from "./result.js";
import type { Played } from "./types.js";

interface RowProps {
  name: string;
  about?: string;
  played: Played | undefined;
  repeat: number;
  actions?: ReactNode;
}

/** A scenario that has been played opens to show how it went. */
export function ScenarioRow({ name, about, played, repeat, actions }: RowProps): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const title = (
    <span className="grow wrap">
      {name}
      {about && <span className="muted small scenario-about">{about}</span>}
    </span>
  );
  return (
    <li className="scenario">
      <div className="scenario-head">
        {played ? (
          <button
            type="button"
            className="scenario-title"
            aria-expanded={isOpen}
            onClick={() => setOpen(!isOpen)}
          >
            <ChevronRight aria-hidden />
            {title}
            <VerdictBadge played={played} />
          </button>
        ) : (
          <div className="scenario-title unplayed">{title}</div>
        )}
        {actions && <div className="scenario-actions">{actions}</div>}
      </div>
      {isOpen && played && <Runs played={played} repeat={repeat} />}
    </li>
  );
}
