import { z } from "zod";
import type { Request } from "../actions/types.js";
import type { Finding } from "../checks/index.js";
import type { MoveKind } from "../decided.js";
import { addNews } from "../progress.js";
import type { Spoken } from "../reply/reply.js";
import type { Scene } from "../scene.js";

/** For a model whose reply will follow fixed words. */
export const AFTER_NEWS =
  "Go on with anything else that they asked for. Repeat those words only in the customer's language, if it is another. With nothing to add, write only NO_ANSWER.";

/** What goes back to the leader when a move does not end the turn. */
export interface Result {
  ok: boolean;
  text: string;
  /** Why the checks refused a reply. */
  findings?: Finding[];
}

export type Ruling =
  | { kind: "reply"; reply: Spoken }
  | { kind: "result"; result: Result }
  /** The call may be made once the customer has said yes to it. */
  | { kind: "confirm"; request: Request };

/** Something that a leader wants done. Its own code decides whether it is. */
export interface Move {
  /** For the trace: its kind, and any particulars after a colon. */
  name: MoveKind | `${MoveKind}: ${string}`;
  /** It is carried out before those that were proposed with it. */
  urgent?: boolean;
  /**
   * If the move only reads, begins that read, so that it runs beside the reads proposed with it.
   * `carryOut` still comes in its turn, and takes up the result.
   */
  startReading?(scene: Scene): boolean;
  /** `unconfirmed` are the calls of the same proposal that already wait for a yes. */
  carryOut(scene: Scene, unconfirmed: Request[]): Ruling | Promise<Ruling>;
}

/** A move as a chat model is offered it: as a tool. */
export interface Offer {
  name: string;
  description: string;
  /** JSON Schema. */
  parameters: Record<string, unknown>;
  moveFor(input: unknown): Move;
}

/** Work that is begun once, and awaited later or, if the turn ends first, never. */
export function begunOnce<Args extends unknown[], T>(
  work: (...args: Args) => Promise<T>,
): (...args: Args) => Promise<T> {
  let begun: Promise<T> | undefined;
  return (...args) => {
    begun ??= work(...args);
    begun.catch(() => {});
    return begun;
  };
}

export function replyWith(reply: Spoken): Ruling {
  return { kind: "reply", reply };
}

export function succeeded(text: string): Ruling {
  return { kind: "result", result: { ok: true, text } };
}

export function failed(text: string): Ruling {
  return { kind: "result", result: { ok: false, text } };
}

/** Fixed words that leave the turn open, since the customer may have asked for more. */
export function tellAndGoOn({ progress }: Scene, reply: Spoken, about?: string): Ruling {
  progress.awaiting = null;
  progress.acted = true;
  addNews(progress, { about, reply, modelMayTell: false });
  return succeeded(`The customer is told: ${reply.text}\n${AFTER_NEWS}`);
}

/** A move that only tells the model what is wrong with its call. */
export function mistake(name: string, problem: string): Move {
  return { name: `mistake: ${name}`, carryOut: () => failed(problem) };
}

export function defineOffer<Input>(definition: {
  name: string;
  description: string;
  schema: z.ZodType<Input>;
  move(input: Input): Move;
}): Offer {
  const { name, description, schema, move } = definition;
  const { $schema, ...parameters } = z.toJSONSchema(schema, { io: "input", target: "draft-7" });
  return {
    name,
    description,
    parameters,
    moveFor(input) {
      // Models write null, or nothing between quotes, for a parameter that they mean to leave out.
      const given = Object.entries(input ?? {}).filter(
        ([, value]) => value !== null && value !== "",
      );
      const parsed = schema.safeParse(Object.fromEntries(given));
      return parsed.success ? move(parsed.data) : mistake(name, z.prettifyError(parsed.error));
    },
  };
}
