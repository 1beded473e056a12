import type { ReactNode } from "react";
import { Button } from "../../kit/index.js";
import type { AgentFile } from "../agent/forms/form/index.js";

export interface StepProps {
  agent: AgentFile;
  onDone(): Promise<void>;
}

interface OnwardProps extends Pick<StepProps, "onDone"> {
  /** Until the step has been done, going on is the lesser choice. */
  isReady: boolean;
  children: ReactNode;
}

export function Onward({ isReady, onDone, children }: OnwardProps): ReactNode {
  return (
    <div className="row end start-onward">
      <Button kind={isReady ? "primary" : "plain"} onClick={onDone}>
        {children}
      </Button>
    </div>
  );
}
