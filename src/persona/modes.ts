import type { BUILT_IN_MODES, Condition, ModeSettings, PersonaSettings } from "./settings.js";

/** All that chooses a mode. A customer cannot talk their way into one: `role` is verified. */
export type Circumstances = {
  [Key in keyof Condition]-?: NonNullable<Condition[Key]>[number] | null;
};

export interface Mode extends ModeSettings {
  name: string;
}

const DEFAULTS: Record<(typeof BUILT_IN_MODES)[number], ModeSettings> = {
  regulated: {
    when: [{ role: ["minor"] }],
    tone: "Careful and exact",
    guidance: "Give no opinion, advice or promise. Leave what you are unsure of to a person.",
  },
  executing: {
    when: [{ state: ["flow"] }],
    verbosity: "brief",
    guidance: "The customer is in the middle of a request. Answer, and ask nothing of your own.",
  },
  exploring: {},
};

/** In the order in which they are tried, so that no mode of the team's outranks `regulated`. */
export function modesOf({ modes }: PersonaSettings): { ranked: Mode[]; otherwise: Mode } {
  const builtIn = (name: keyof typeof DEFAULTS): Mode => ({
    name,
    ...DEFAULTS[name],
    ...modes[name],
  });
  const own = Object.entries(modes)
    .filter(([name]) => !Object.hasOwn(DEFAULTS, name))
    .map(([name, mode]) => ({ name, ...mode }));
  return {
    ranked: [builtIn("regulated"), ...own, builtIn("executing")],
    otherwise: builtIn("exploring"),
  };
}

export function holdsIn({ when = [] }: Mode, now: Circumstances): boolean {
  return when.some((condition) =>
    Object.entries(condition).every(([key, allowed]) =>
      allowed?.some((value) => value === now[key as keyof Circumstances]),
    ),
  );
}
