import {
  detectLanguage,
  fold,
  type Language,
  phraseMatcher,
  replaceRanges,
  withoutOverlaps,
} from "../text/index.js";
import type { KnowledgeSettings } from "./settings.js";

type Declared = KnowledgeSettings["scopes"];

/** The scopes in the settings, and those that only documents carry, which go by their own name. */
export class Scopes {
  readonly declared: Declared;
  readonly inUse: string[];
  readonly #byName = new Map<string, string>();
  readonly #find: ReturnType<typeof phraseMatcher>;

  constructor(declared: Declared, inUse: string[]) {
    this.declared = declared;
    this.inUse = inUse;
    for (const [scope, { names }] of Object.entries(declared)) {
      for (const name of names) this.#byName.set(fold(name), scope);
    }
    for (const scope of inUse) {
      const name = fold(scope).replaceAll("_", " ");
      if (!this.#namesOf(this.idOf(scope))) this.#byName.set(name, this.idOf(scope));
    }
    this.#find = phraseMatcher([...this.#byName.keys()]);
  }

  /** One spelling for a scope that was written by any of its names, in any case. */
  idOf(written: string): string {
    const name = fold(written).trim();
    const declared = Object.keys(this.declared).find((scope) => fold(scope) === name);
    return declared ?? this.#byName.get(name) ?? written.trim().toLowerCase();
  }

  /** Each scope that the text names, the names as written, and the rest of the text. */
  namedIn(text: string): { scopes: string[]; names: string; rest: string } {
    const hits = withoutOverlaps(this.#find(text));
    const scopes = new Set(hits.flatMap(({ phrase }) => this.#byName.get(phrase) ?? []));
    const names = hits.map(({ phrase }) => phrase).join(" ");
    return { scopes: [...scopes], names, rest: replaceRanges(text, hits, () => "").trim() };
  }

  /** How documents spell these scopes; undefined, for no limit, where none is given. */
  spellingsOf(scopes: string[]): string[] | undefined {
    if (scopes.length === 0) return undefined;
    return this.inUse.filter((written) => scopes.includes(this.idOf(written)));
  }

  nameOf(scope: string, language: Language): string {
    const names = this.#namesOf(scope) ?? [];
    return names.find((name) => detectLanguage(name) === language) ?? names[0] ?? scope;
  }

  #namesOf(scope: string): string[] | undefined {
    return Object.hasOwn(this.declared, scope) ? this.declared[scope]?.names : undefined;
  }
}
