import type { ReactNode } from "react";
import { StatusBadge, type Step } from "./status.js";

const NODE = { width: 200, height: 84 };
const GAP = { x: 44, y: 12 };

interface Placed {
  step: Step;
  left: number;
  top: number;
}

interface GraphProps {
  steps: Step[];
  chosen: string | undefined;
  onChoose(id: string | undefined): void;
}

const parentsOf = ({ needs, askedBy }: Step): string[] => (askedBy ? [askedBy] : needs);

/** A step stands one column to the right of the last thing that it needs. */
function place(steps: Step[]): Placed[] {
  const columns = new Map<Step, number>();
  function columnOf(step: Step): number {
    const parents = steps.filter(({ id }) => parentsOf(step).includes(id));
    const column = columns.get(step) ?? Math.max(-1, ...parents.map(columnOf)) + 1;
    columns.set(step, column);
    return column;
  }
  const beside = (step: Step) => steps.filter((other) => columnOf(other) === columnOf(step));
  const rows = Math.max(...steps.map((step) => beside(step).length));
  return steps.map((step) => {
    const row = beside(step).indexOf(step) + (rows - beside(step).length) / 2;
    return { step, left: columnOf(step) * (NODE.width + GAP.x), top: row * (NODE.height + GAP.y) };
  });
}

/** An edge that another parent implies is left out, since it would pass behind that parent. */
function edgesInto(to: Placed, all: Placed[]): string[] {
  const parents = all.filter(({ step }) => parentsOf(to.step).includes(step.id));
  return parents
    .filter((from) => !parents.some(({ step }) => step.needs.includes(from.step.id)))
    .map((from) => {
      const [x, y, endY] = [
        from.left + NODE.width,
        from.top + NODE.height / 2,
        to.top + NODE.height / 2,
      ];
      const bend = to.left - GAP.x / 2;
      return `M${x} ${y}H${to.left - GAP.x}C${bend} ${y} ${bend} ${endY} ${to.left} ${endY}`;
    });
}

export function PlanGraph({ steps, chosen, onChoose }: GraphProps): ReactNode {
  if (steps.length === 0) return null;
  const placed = place(steps);
  const size = {
    width: Math.max(...placed.map(({ left }) => left)) + NODE.width,
    height: Math.max(...placed.map(({ top }) => top)) + NODE.height,
  };
  return (
    <div className="task-graph">
      <div style={size}>
        <svg {...size} aria-hidden="true">
          <path d={placed.flatMap((to) => edgesInto(to, placed)).join("")} />
        </svg>
        {placed.map(({ step, left, top }) => (
          <button
            key={step.id}
            type="button"
            style={{ ...NODE, left, top }}
            data-status={step.status}
            aria-pressed={step.id === chosen}
            onClick={() => onChoose(step.id === chosen ? undefined : step.id)}
          >
            <span className="row">
              <strong className="grow clip">{step.role ?? step.id}</strong>
              <StatusBadge status={step.status} />
            </span>
            <span className="muted small task-clamp">{step.do}</span>
          </button>
        ))}
      </div>
    </div>
  );
}
