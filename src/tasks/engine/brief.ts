import { dayIn, formatDay, type Moment } from "../../text/index.js";
import type { Step, Task } from "../task.js";
import type { Parts } from "../types.js";

type Clock = Pick<Parts, "runtime" | "timeZone">;

/** A list under its heading, or nothing if it is empty. */
export function listed(items: string[], heading?: string): string {
  if (items.length === 0) return "";
  return [heading, ...items.map((item) => `- ${item}`)].filter(Boolean).join("\n");
}

export function paragraphs(...texts: (string | undefined)[]): string {
  return texts.filter(Boolean).join("\n\n");
}

export function momentOf({ runtime, timeZone }: Clock): Moment {
  return { now: runtime.now(), timeZone: timeZone() };
}

export function describeToday({ runtime, timeZone }: Clock): string {
  const now = runtime.now();
  const weekday = new Intl.DateTimeFormat("en", { weekday: "long", timeZone: timeZone() });
  const day = formatDay(dayIn(timeZone(), now));
  return `Today is ${weekday.format(now)}, ${day}, in the time zone ${timeZone()}.`;
}

/** What the planner and every step are told. */
export function describeTask(clock: Clock, task: Task): string {
  const answered = task.questions.filter(({ answer }) => answer !== undefined);
  return paragraphs(
    `Goal: ${task.goal}`,
    describeToday(clock),
    listed(task.outOfScope, "Out of scope:"),
    listed(
      answered.map(({ question, answer }) => `${question} ${answer}`),
      "The user's answers:",
    ),
    listed(task.recalled, "Earlier tasks concluded this. Compare it with what you find now:"),
    listed(
      task.lessons.map(({ text }) => text),
      "Lessons from similar tasks:",
    ),
  );
}

export function describeResults(steps: Step[]): string {
  return paragraphs(
    ...steps.map(({ id, status, result = "" }) => {
      const note = status === "refused" ? ", whose call a person refused" : "";
      return `Result of step ${id}${note}:\n${result}`;
    }),
  );
}
