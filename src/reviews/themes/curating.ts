import { InputError, NotFoundError } from "../../errors.js";
import type { Store, Tx } from "../../store/index.js";
import type { Language } from "../../text/index.js";
import type { ThemeRow } from "../tables.js";

export const LONGEST_THEME_NAME = 60;

export interface ThemeChange {
  /** A language that has no name of the team's shows the other's. An empty name takes theirs back. */
  names?: Partial<Record<Language, string | undefined>> | undefined;
  /** The theme that it is to be counted with, now and as new reviews come. */
  mergeInto?: string | undefined;
  /** Gives back their own places to the themes that were merged into this one. */
  separate?: boolean | undefined;
}

async function loadTheme(tx: Tx, id: string): Promise<ThemeRow> {
  const theme = await tx
    .selectFrom("review_themes")
    .selectAll()
    .where("id", "=", id)
    .executeTakeFirst();
  if (theme) return theme;
  throw new NotFoundError("theme_not_found", `There is no theme ${id}.`);
}

function checkedName(name: string): string | null {
  const plain = name.replace(/\s+/g, " ").trim();
  if (plain.length <= LONGEST_THEME_NAME) return plain || null;
  const problem = `A theme's name is at most ${LONGEST_THEME_NAME} characters.`;
  throw new InputError("theme_name_too_long", problem);
}

/** Each keeps its own members, so both go on drawing new segments, and the merge can be undone. */
async function merge(tx: Tx, theme: ThemeRow, target: ThemeRow): Promise<void> {
  const root = target.merged_into ?? target.id;
  if (root === theme.id || target.side !== theme.side) {
    const problem = "A theme merges only with another theme of the same side: praise or fault.";
    throw new InputError("themes_not_mergeable", problem);
  }
  await tx
    .updateTable("review_themes")
    .set({ merged_into: root })
    .where((eb) => eb.or({ id: theme.id, merged_into: theme.id }))
    .execute();
}

export function changeTheme(store: Store, id: string, change: ThemeChange): Promise<void> {
  return store.write(async (tx) => {
    const theme = await loadTheme(tx, id);
    const themes = tx.updateTable("review_themes");
    for (const language of ["en", "zh"] as const) {
      const name = change.names?.[language];
      if (name === undefined) continue;
      await themes.set(`team_${language}`, checkedName(name)).where("id", "=", id).execute();
    }
    if (change.separate)
      await themes.set({ merged_into: null }).where("merged_into", "=", id).execute();
    if (change.mergeInto) await merge(tx, theme, await loadTheme(tx, change.mergeInto));
  });
}
