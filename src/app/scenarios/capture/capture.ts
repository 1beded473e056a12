import type { ConversationInfo, Turn } from "../../../conversations/index.js";
import { contactsOf } from "../../../conversations/messaging/contacts.js";
import { InputError, RapportError } from "../../../errors.js";
import { truncateTokens } from "../../../text/index.js";
import { promptRenderer } from "../../../workspace/index.js";
import type { StageApp } from "../../stage/stage.js";
import { CUSTOMER_ID } from "../answers.js";
import type { Answer, Definition } from "../settings.js";
import { type Detail, detailOfFact, detailsInFields, detailsInText, mapFields } from "./details.js";
import { Disguise, type Replacement } from "./disguise.js";
import { readDetails } from "./read-details.js";
import { type Transcribed, transcribe } from "./transcribe.js";

const NAME_TOKENS = 20;

/** The running app, or the stage of a trial. */
export type Source = Pick<
  StageApp,
  "conversations" | "customers" | "memory" | "models" | "runtime" | "settings"
> &
  Parameters<typeof contactsOf>[0];

export interface Captured extends Pick<Transcribed, "endsEarly"> {
  scenario: Definition;
  replaced: Replacement[];
  /** Without a model's reading, a detail that has no shape and was not remembered stays in. */
  readByModel: boolean;
}

/** A conversation as a scenario, with stand-ins for the customer's details. Nothing is stored. */
export async function captureScenario(
  source: Source,
  conversation: ConversationInfo,
  signal?: AbortSignal,
): Promise<Captured> {
  const { history } = source.conversations;
  const { customer, agent } = conversation;
  const recording = await history.recording(conversation);
  const turns = new Map<string, Turn>();
  for (const { turn } of recording) {
    if (turn) turns.set(turn, await history.turn(conversation, turn));
  }
  const transcribed = transcribe(recording, turns);
  if (!transcribed.steps.some((step) => "say" in step)) {
    throw new InputError("nothing_to_save", "The agent answered no typed message here.");
  }

  const read = await readByModel(source, conversation, transcribed, signal);
  const details = [
    ...(await knownDetails(source, conversation)),
    ...transcribed.answers.flatMap(({ when, gives, refuses }) =>
      [when, gives, refuses].flatMap(detailsInFields),
    ),
    ...recording.flatMap(({ calls }) => calls.flatMap(({ args }) => detailsInFields(args))),
    ...recording.flatMap(({ message }) => detailsInText(message?.text ?? "")),
  ];
  // The first stand-in for a detail holds, and a model's for a fact fits its sentence best.
  const facts = read?.filter(({ kind }) => kind === "fact") ?? [];
  const all = [...facts, ...details, ...(read ?? [])];
  const disguise = new Disguise(all, source.runtime.random);

  const steps = transcribed.steps.map((step) =>
    "say" in step ? { ...step, say: disguise.apply(step.say) } : step,
  );
  const [opening = ""] = steps.flatMap((step) => ("say" in step ? step.say : []));
  const { role } = await source.customers.profile(customer);
  const scenario: Definition = {
    name: truncateTokens(opening.replace(/\s+/g, " "), NAME_TOKENS),
    agent,
    ...(role && { role }),
    now: new Date(recording[0]?.at ?? conversation.startedAt).toISOString(),
    tools: {},
    answers: transcribed.answers.map((one) => disguised(one, disguise, customer.externalId)),
    steps,
    expect: {},
  };
  const { endsEarly } = transcribed;
  return { scenario, replaced: disguise.replacements, readByModel: read !== null, endsEarly };
}

/** The profile, the addresses on each channel, remembered facts, and the values of flows. */
async function knownDetails(source: Source, conversation: ConversationInfo): Promise<Detail[]> {
  const { customer } = conversation;
  const { customers, memory, conversations } = source;
  const { role: _role, ...profile } = await customers.profile(customer);
  const contacts = (await contactsOf(source, [customer])).get(customer.id);
  const addresses = [
    customer.externalId,
    ...(contacts?.identities ?? []).map((one) => one.address),
  ];
  const facts = await memory.list(customer, { history: true });
  const { flows = [], endedFlow } = await conversations.history.state(conversation);
  const slots = [...flows, ...(endedFlow ? [endedFlow] : [])].flatMap((run) =>
    Object.entries(run.slots).map(([name, { value }]) => ({ [name]: value })),
  );
  return [
    ...detailsInFields(profile),
    ...addresses.flatMap((text): Detail[] => [...detailsInText(text), { kind: "id", text }]),
    ...facts.flatMap(detailOfFact),
    ...detailsInFields(slots),
  ];
}

/** Null with no chat model, or if it fails. A message that the gate blocked is shown to no model. */
async function readByModel(
  { models, settings }: Source,
  { customer }: ConversationInfo,
  { steps, answers }: Transcribed,
  signal: AbortSignal | undefined,
): Promise<Detail[] | null> {
  const model = models.chat();
  if (!model) return null;
  const prompt = promptRenderer((name) => settings().prompts.get(name));
  const messages = steps.flatMap((step) =>
    "say" in step && step.expect.outcome !== "blocked" ? step.say : [],
  );
  const results = answers.map(({ gives, refuses }) => gives ?? refuses);
  const call = { customerId: customer.id, signal };
  return readDetails({ model, prompt }, { messages, results }, call).catch((error) => {
    if (error instanceof RapportError) return null;
    throw error;
  });
}

function disguised({ tool, after, ...data }: Answer, disguise: Disguise, customer: string): Answer {
  const replaced = Object.entries(data).map(([part, value]) => [
    part,
    mapFields(value, (leaf, kind) => {
      if (leaf === customer && kind !== "email" && kind !== "phone") return CUSTOMER_ID;
      if (typeof leaf === "string") return disguise.apply(leaf);
      const number = kind ? Number(disguise.apply(String(leaf))) : leaf;
      return Number.isNaN(number) ? 0 : number;
    }),
  ]);
  return { tool, ...(after && { after }), ...Object.fromEntries(replaced) };
}
