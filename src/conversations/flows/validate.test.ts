import { expect, test } from "vitest";
import { parseYaml } from "../../workspace/index.js";
import { agentSettings } from "../settings.js";

const load = (steps, slot = "type: date", more = "") =>
  parseYaml(
    agentSettings,
    `flows:\n  move:\n    title: move${more}\n    slots:\n      day: { ${slot}, label: day, ask: When }\n    steps:\n      - ${steps.join("\n      - ")}`,
    "agent.yaml",
  );

test.each([
  [["end: Bye", "collect: [day]"], /agent.yaml:8: .*steps.1 is unreachable/],
  [["collect: [dya]"], /agent.yaml:7: .*no slot "dya".*one of: day/],
  [["end: On {dya}"], /no slot "dya"/],
  [["end: On {day}"], /"day" may have no value yet/],
  [["goto: nowhere"], /no step "nowhere"/],
  [["{ id: top, collect: [day] }", "goto: top"], /not a later step/],
  [["collect: [day]", "call: move"], /without the customer's yes/],
  [["confirm: Sure?", "collect: [day]", "desk: Move"], /without the customer's yes/],
  [
    ["{ if: { customer.verified: true }, goto: act }", "confirm: Sure?", "{ id: act, call: move }"],
    /without the customer's yes/,
  ],
  [["confirm: Sure?", "call: move", "call: move"], /"move" is taken/],
  [["confirm: Sure?", "{ desk: Go, approval: { amuont: { above: 1 } } }"], /no slot "amuont"/],
  [["colect: [day]"], /colect|collect/],
])("%j is refused", (steps, problem) => expect(() => load(steps)).toThrow(problem));

test.each([
  ["type: choice", /needs `options`/],
  ["type: money", /needs a `unit`/],
  ["type: number, min: 3, max: 1", /no greater/],
  ["type: code, pattern: '('", /not a valid regular expression/],
])("a slot with %s is refused", (slot, problem) => {
  expect(() => load(["collect: [day]"], slot)).toThrow(problem);
});

test("an intent that is not declared is refused", () => {
  expect(() => load(["end: Bye"], undefined, "\n    intents: [mvoe]")).toThrow(/no intent "mvoe"/);
});
