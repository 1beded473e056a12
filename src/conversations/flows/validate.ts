import { z } from "zod";
import { everyWording } from "../../text/index.js";
import type { Flow, Slot, Step } from "./settings.js";
import { flowShape, nameSettings } from "./settings.js";
import { failureTarget, indexOf, isAction, nameOf, PLACEHOLDER } from "./steps.js";

interface Problem {
  path: (string | number)[];
  message: string;
}

/** What holds at a step, whichever way led to it. */
interface Certain {
  known: Set<string>;
  confirmed: boolean;
}

const CUSTOMER_FIELDS = ["customer.id", "customer.verified", "customer.role", "customer.email"];

/** Everything that would make a flow misbehave, found before any customer meets it. */
export function problemsOf(flow: Flow): Problem[] {
  const slots = Object.entries(flow.slots).flatMap(([name, slot]) =>
    slotProblems(name, slot).map((message) => ({ path: ["slots", name], message })),
  );
  const certainties = certaintiesOf(flow);
  const steps = flow.steps.flatMap((step, index) =>
    [
      ...namingProblems(flow, step, index),
      ...jumpProblems(flow, step, index),
      ...valueProblems(flow, step),
      ...orderProblems(flow, step, certainties[index]),
    ].map((message) => ({ path: ["steps", index], message })),
  );
  return [...slots, ...steps];
}

function slotProblems(name: string, slot: Slot): string[] {
  const { type, options, unit, min, max } = slot;
  const hasAmount = type === "number" || type === "money";
  const faults: [boolean, string][] = [
    [name === "customer", "is a reserved name. Call the slot something else"],
    [type === "choice" && !Object.keys(options ?? {}).length, "is a choice, so it needs `options`"],
    [type !== "choice" && options !== undefined, "should have `options` only if it is a choice"],
    [type === "money" && !/^[A-Z]{3}$/.test(unit ?? ""), "is money, so it needs a `unit` like USD"],
    [!hasAmount && unit !== undefined, "should have a `unit` only if it is a number or money"],
    [
      !hasAmount && type !== "date" && (min ?? max) !== undefined,
      "should have `min` or `max` only if it is a number, money or a date",
    ],
    [(min ?? -Infinity) > (max ?? Infinity), "should have a `min` no greater than its `max`"],
  ];
  return faults.filter(([found]) => found).map(([, message]) => message);
}

function ownName(step: Step): string | undefined {
  return isAction(step) || "lookup" in step ? nameOf(step) : step.id;
}

function namingProblems({ steps, slots }: Flow, step: Step, index: number): string[] {
  const name = ownName(step);
  if (name === undefined) return [];
  const taken = steps.slice(0, index).some((earlier) => ownName(earlier) === name);
  const hidesSlot = (isAction(step) || "lookup" in step) && Object.hasOwn(slots, name);
  return taken || hidesSlot ? [`the name "${name}" is taken. Give this step another \`id\``] : [];
}

function jumpProblems(flow: Flow, step: Step, index: number): string[] {
  const target = "goto" in step ? step.goto : failureTarget(step);
  if (target === undefined || indexOf(flow, target) > index) return [];
  return indexOf(flow, target) < 0
    ? [`there is no step "${target}". Give the step that is meant \`id: ${target}\``]
    : [`"${target}" is not a later step. A flow only goes forward; corrections need no loop`];
}

function valueProblems({ slots }: Flow, step: Step): string[] {
  const known = Object.keys(slots);
  const unknown = ("collect" in step ? step.collect : []).filter((name) => !known.includes(name));
  const mismatched = Object.entries(conditionOf(step)).flatMap(([name, test]) => {
    const options = slots[name]?.options;
    const strangers = [test].flat().filter((value) => options && !options[String(value)]);
    return strangers.map((value) => `${JSON.stringify(value)} is not an option of "${name}"`);
  });
  return [...unknown.map((name) => unknownSlot(name, known)), ...mismatched];
}

function orderProblems(flow: Flow, step: Step, certain: Certain | undefined): string[] {
  if (!certain) return ["is unreachable: no step leads to it. Add a `goto`, or remove it"];
  const declared = [...Object.keys(flow.slots), ...flow.steps.map(ownName)];
  const problems = namesUsedBy(step).flatMap((path) => {
    const [root = ""] = path.split(".");
    if (CUSTOMER_FIELDS.includes(path) || certain.known.has(root) || certain.known.has(path))
      return [];
    return declared.includes(root)
      ? `"${root}" may have no value yet. Collect it on every way to this step`
      : unknownSlot(path, Object.keys(flow.slots));
  });
  if (isAction(step) && !certain.confirmed) {
    problems.push("acts without the customer's yes. Put a `confirm` after the last `collect`");
  }
  return problems;
}

function unknownSlot(name: string, known: string[]): string {
  return `there is no slot "${name}". Declare it, or use one of: ${known.join(", ")}`;
}

function conditionOf(step: Step): object {
  if ("goto" in step) return step.if ?? {};
  return isAction(step) && typeof step.approval === "object" ? step.approval : {};
}

function namesUsedBy(step: Step): string[] {
  const texts = [
    ...("say" in step ? everyWording(step.say) : []),
    ...("confirm" in step ? everyWording(step.confirm) : []),
    ...("desk" in step ? everyWording(step.desk) : []),
    ...("end" in step ? everyWording(step.end) : []),
    ...("args" in step ? [JSON.stringify(step.args)] : []),
  ];
  const written = [...texts.join("\n").matchAll(PLACEHOLDER)].map(([, path = ""]) => path);
  return [...new Set([...written, ...Object.keys(conditionOf(step))])];
}

/** Jumps go forward, so one pass meets every way into a step before the step itself. */
function certaintiesOf(flow: Flow): (Certain | undefined)[] {
  const at: (Certain | undefined)[] = [{ known: new Set(), confirmed: false }];
  const arrive = (index: number, { known, confirmed }: Certain): void => {
    if (index < 0) return;
    const other = at[index] ?? { known, confirmed };
    const shared = [...known].filter((name) => other.known.has(name));
    at[index] = { known: new Set(shared), confirmed: confirmed && other.confirmed };
  };
  for (const [index, step] of flow.steps.entries()) {
    const before = at[index];
    if (!before || "end" in step) continue;
    const after = certainAfter(step, before);
    const target = indexOf(flow, "goto" in step ? step.goto : failureTarget(step));
    if (target > index) arrive(target, { ...after, known: knownAfterJump(step, before) });
    // A broken jump is reported once, and not again as every step that it cuts off.
    if (!("goto" in step) || step.if || target <= index) arrive(index + 1, after);
  }
  return at;
}

/** A failed call leaves no result, only why it failed. */
function knownAfterJump(step: Step, { known }: Certain): Set<string> {
  if (!isAction(step) && !("lookup" in step)) return known;
  return new Set([...known, `${nameOf(step)}.refused`, `${nameOf(step)}.error`]);
}

function certainAfter(step: Step, { known, confirmed }: Certain): Certain {
  const plus = (...names: string[]): Set<string> => new Set([...known, ...names]);
  if ("collect" in step) return { known: plus(...step.collect), confirmed: false };
  if (isAction(step) || "lookup" in step) return { known: plus(nameOf(step)), confirmed };
  return { known, confirmed: confirmed || "confirm" in step };
}

export const flowsSettings = z
  .record(
    nameSettings,
    flowShape.superRefine((flow, context) => {
      for (const problem of problemsOf(flow)) context.addIssue({ code: "custom", ...problem });
    }),
  )
  .default({})
  .describe("Requests that take several turns, by name.");
