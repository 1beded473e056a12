// An optional field can be renamed or dropped inside the product, and the types still fit the
// library's. This file then fails to compile, and the error names the field.
import type { App } from "../app.js";
import type { OwnChannel } from "../messaging/index.js";
import type { ownChatOf } from "../models/index.js";
import type { RapportAssets } from "./assets.js";
import type { Message, Turn } from "./conversations.js";
import type { RapportMemory } from "./memory.js";
import type { ChannelOptions, ChatModelOptions, Rapport } from "./rapport.js";

type Send = App["conversations"]["delivery"]["send"];

/** Looks into each member of a union. */
type FieldOf<Type, Name> = Type extends unknown ? Type[Name & keyof Type] : never;

/** The names that `Promised` has, at any depth, and `Actual` lacks. */
type Lost<Promised, Actual> = Promised extends (...args: infer Args) => infer Result
  ? LostInCall<Args, Result, Actual>
  : Promised extends (infer Item)[]
    ? Lost<Item, FieldOf<Actual, number>>
    : Promised extends string | number | boolean | AbortSignal | Uint8Array
      ? never
      : LostFields<Promised, Actual>;

type LostInCall<Args extends unknown[], Result, Actual> = Actual extends (
  ...args: infer ActualArgs
) => infer ActualResult
  ?
      | LostFields<Required<Args>, Required<ActualArgs>, keyof Args & `${number}`>
      | Lost<Awaited<Result>, Awaited<ActualResult>>
  : never;

/** A record with any keys promises none by name. */
type LostFields<Promised, Actual, Names = keyof Promised> = string extends Names
  ? never
  : Names extends keyof Promised
    ? [FieldOf<Actual, Names>] extends [never]
      ? Names
      : Lost<Promised[Names], FieldOf<Actual, Names>>
    : never;

type None<Names extends never> = Names;

export type Kept = [
  None<Lost<Message, Parameters<Send>[0]>>,
  None<Lost<Turn, Awaited<ReturnType<Send>>>>,
  None<Lost<Rapport["knowledge"], App["knowledge"]>>,
  None<Lost<RapportMemory["search"], App["memory"]["search"]>>,
  None<Lost<Rapport["brand"], ReturnType<App["brand"]>["rules"]>>,
  None<Lost<Rapport["reviews"], App["reviews"]>>,
  None<Lost<RapportAssets["make"], App["assets"]["make"]>>,
  None<Lost<Rapport["tasks"], App["tasks"]>>,
  None<Lost<Rapport["approvals"], App["runs"]["approvals"]>>,
  None<Exclude<keyof ChannelOptions, keyof OwnChannel>>,
  None<Exclude<keyof ChatModelOptions, keyof Parameters<typeof ownChatOf>[0]>>,
];
