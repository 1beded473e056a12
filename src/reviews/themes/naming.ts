import { z } from "zod";
import { ServiceError } from "../../errors.js";
import type { ChatModel } from "../../models/types.js";
import type { Language } from "../../text/index.js";
import { definePrompt } from "../../workspace/index.js";
import type { AnalyseDeps } from "../analyse/analyse.js";
import { shownToModel } from "../analyse/orders.js";
import type { RecordDeps } from "../records.js";
import type { ThemeRow } from "../tables.js";
import { commonNameOf } from "./common-names.js";
import type { Mention } from "./mentions.js";
import { nameByPhrases } from "./phrases.js";
import { foundersOf, mentionsOf, stillStored, themeRows } from "./stored.js";

const NAMING = definePrompt("review-theme", new URL("./prompts/review-theme.md", import.meta.url), [
  "side",
]);

const answer = z.object({ en: z.string(), zh: z.string() });
/** Words only, so that a name can hold no figure, address or markup. */
const PLAIN_NAME = /^\p{L}[\p{L} ,'’&/、，-]{0,47}$/u;
const SHOWN_TO_MODEL = 20;
const MOST_COMPARED = 400;

export type NamingDeps = RecordDeps & AnalyseDeps;
type Names = Record<Language, string>;

interface Asking {
  model: ChatModel;
  signal: AbortSignal;
}

async function nameByModel(
  theme: ThemeRow,
  mentions: Mention[],
  deps: NamingDeps,
  { model, signal }: Asking,
): Promise<Names | undefined> {
  const lines = mentions.slice(0, SHOWN_TO_MODEL).map(({ segment }) => shownToModel([segment]));
  try {
    const { value } = await model.object({
      purpose: "reviews.theme",
      signal,
      schema: answer,
      system: deps.prompt(NAMING, { side: theme.side === "praise" ? "praise" : "complain of" }),
      messages: [{ role: "user", text: lines.map((line) => `- ${line}`).join("\n") }],
    });
    const names = { en: value.en.trim(), zh: value.zh.trim() };
    return PLAIN_NAME.test(names.en) && PLAIN_NAME.test(names.zh) ? names : undefined;
  } catch (error) {
    if (error instanceof ServiceError) return undefined;
    throw error;
  }
}

/** Two themes about one common matter are told apart by a phrase. */
async function nameLocally(
  mentions: { own: Mention[]; others: Mention[] },
  taken: ReadonlySet<string | null>,
  deps: NamingDeps,
): Promise<Names> {
  const common = commonNameOf(mentions.own);
  return common && !taken.has(common.en) ? common : nameByPhrases(mentions, deps);
}

function needsName(theme: ThemeRow, asking: Asking | undefined): boolean {
  if (theme.topic ?? theme.team_en ?? theme.team_zh ?? theme.merged_into) return false;
  return theme.found_by === null || (theme.found_by === "phrases" && asking !== undefined);
}

/** A name stays once it is given, except that a model's replaces a phrase. */
export async function nameThemes(deps: NamingDeps, asking?: Asking): Promise<void> {
  const { db } = deps.store;
  const inUse = await db.selectFrom("review_theme_members").select("theme_id").distinct().execute();
  const themes = (await themeRows(db)).filter(({ id }) => inUse.some((row) => row.theme_id === id));
  const unnamed = themes.filter((theme) => needsName(theme, asking));
  if (unnamed.length === 0) return;
  const founders = new Map<ThemeRow, Mention[]>();
  for (const theme of themes) founders.set(theme, mentionsOf(await foundersOf(deps, theme)));

  const taken = new Set(themes.map(({ found_en }) => found_en));
  for (const theme of unnamed) {
    const own = founders.get(theme) ?? [];
    const others = [...founders]
      .filter(([other]) => other !== theme)
      .flatMap(([, mentions]) => mentions.slice(0, Math.ceil(MOST_COMPARED / themes.length)));
    const byModel = asking && own.length > 0 && (await nameByModel(theme, own, deps, asking));
    if (!byModel && theme.found_by) continue;
    const { en, zh } = byModel || (await nameLocally({ own, others }, taken, deps));
    taken.add(en);
    const sources = [...new Set(own.map(({ review }) => review))];
    await deps.store.write(async (tx) => {
      // One of them was erased meanwhile, and the name may hold its words.
      if ((await stillStored(tx, sources)).size < sources.length) return;
      const names = {
        found_en: en,
        found_zh: zh,
        found_by: byModel ? "model" : "phrases",
      } as const;
      await tx.updateTable("review_themes").set(names).where("id", "=", theme.id).execute();
    });
  }
}
