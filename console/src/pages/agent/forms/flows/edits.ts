import { freeKey, freeName } from "../form/names.js";
import { listOf, recordOf } from "../form/values.js";

/** Each of these takes values as they are written, and keeps all that it does not name. */
type Values = Record<string, unknown>;

const OF_ONE_TYPE = ["options", "unit", "min", "max", "pattern", "invalid"];
const BLANK_SLOT = { type: "text", label: "", ask: "" };

/** A flow that asks, confirms and files a request for staff, which needs no tool. */
export function withNewFlow(agent: Values, title: string): { agent: Values; key: string } {
  const [flows, intents] = [recordOf(agent.flows), recordOf(agent.intents)];
  const key = freeKey(title, "request", Object.keys(flows));
  const intent = freeName(title, Object.keys(intents));
  const flow = {
    title,
    intents: [intent],
    slots: {
      details: {
        type: "text",
        label: { en: "details", zh: "详情" },
        ask: { en: "Please tell me the details.", zh: "请告诉我具体情况。" },
      },
    },
    steps: [
      { collect: ["details"] },
      { confirm: { en: "Shall I pass this to our team?", zh: "确认提交给我们的同事处理吗？" } },
      { desk: title },
      {
        end: { en: "Thank you. Our team will be in touch.", zh: "已提交，我们的同事会与您联系。" },
      },
    ],
  };
  return {
    key,
    agent: {
      ...agent,
      flows: { ...flows, [key]: flow },
      intents: { ...intents, [intent]: { examples: [] } },
    },
  };
}

/** Its examples go too, unless another flow, a mode or one of the desk's rules names their intent. */
export function withoutFlow(agent: Values, key: string, deskRules: unknown): Values {
  const { [key]: flow, ...flows } = recordOf(agent.flows);
  const modes = Object.values(recordOf(recordOf(agent.persona).modes));
  const conditions = [...modes, ...listOf(deskRules)].flatMap((each) => recordOf(each).when);
  const named = [
    ...Object.values(flows).flatMap((other) => listOf(recordOf(other).intents)),
    ...conditions.flatMap((when) => listOf(recordOf(when).intent)),
  ];
  const unused = listOf(recordOf(flow).intents).filter((intent) => !named.includes(intent));
  const intents = Object.entries(recordOf(agent.intents)).filter(
    ([name]) => !unused.includes(name),
  );
  return { ...agent, flows, ...(unused.length > 0 && { intents: Object.fromEntries(intents) }) };
}

/** It is asked with the flow's first questions, which every way through the flow passes. */
export function withNewSlot(flow: Values): Values {
  const steps = listOf(flow.steps).map(recordOf);
  const slots = recordOf(flow.slots);
  const name = freeName("answer", [...Object.keys(slots), ...steps.map(({ id }) => String(id))]);
  const opening = steps.findIndex((step) => !step.collect && !step.say && !step.lookup);
  const at = (opening < 0 ? steps : steps.slice(0, opening)).findLastIndex((step) => step.collect);
  const asking = steps[at];
  return {
    ...flow,
    slots: { ...slots, [name]: BLANK_SLOT },
    steps: asking
      ? steps.with(at, { ...asking, collect: [...listOf(asking.collect), name] })
      : [{ collect: [name] }, ...steps],
  };
}

export function withoutSlot(flow: Values, name: string): Values {
  const { [name]: _, ...slots } = recordOf(flow.slots);
  const steps = listOf(flow.steps)
    .map(recordOf)
    .flatMap((step) => {
      if (!step.collect) return step;
      const collect = listOf(step.collect).filter((each) => each !== name);
      return collect.length > 0 ? { ...step, collect } : [];
    });
  return { ...flow, slots, steps };
}

/** Going back to the saved type brings back what belonged to it. */
export function withSlotType(slot: Values, type: string, saved: Values): Values {
  const shared = Object.entries(slot).filter(([key]) => !OF_ONE_TYPE.includes(key));
  return { ...(saved.type === type && saved), ...Object.fromEntries(shared), type };
}
