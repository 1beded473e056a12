import type { Db } from "../../store/types.js";
import { combine } from "../attributes.js";
import { isAddress } from "../documents.js";
import { foldersAbove } from "../names.js";
import type { Draft } from "../prepare.js";
import type { Source } from "../source.js";
import type { Attributes, MarkChange } from "./attributes.js";
import { findOriginals } from "./copies.js";
import { givenMarks } from "./given.js";
import { MARK_COLUMNS, marksOfRow, withoutLifted } from "./stored.js";

/** A draft with a digest of its text, by which it is known under another name. */
export type Digested = Draft & { content: string };

export interface Settled {
  marks: Attributes;
  /** Those of them that neither the new copy nor its options asked for. */
  kept: Attributes;
  /** Why it is made staff-only now, though nobody marked it. */
  heldBack?: string;
}

interface History {
  /** The marks of the copy in the index. */
  held: Attributes;
  given: MarkChange;
  wasStaffOnly: boolean;
  /** Why it may be staff-only. */
  suspicion?: string;
}

/** Where the marks are written beside the text each time, so that leaving one out is a decision. */
const statesItsMarks = ({ origin }: Source): boolean =>
  origin === "folder" || origin === "pin" || origin === "article";

/** No mark is lost by being left out, and only a plain `staffOnly: false` lifts that one. */
function settle(source: Source, own: Attributes, history: History): Settled {
  const { asked = {} } = source;
  const { staffOnly: _, ...held } = history.held;
  const stated = statesItsMarks(source)
    ? own
    : combine(held, own, withoutLifted(history.given), asked);
  const lifts = (statesItsMarks(source) ? own : asked).staffOnly === false;
  const staffOnly = stated.staffOnly || (history.wasStaffOnly && !lifts);
  const marks = withoutLifted({ ...stated, staffOnly });
  const isKept = (name: keyof Attributes): boolean =>
    marks[name] !== own[name] && marks[name] !== asked[name];
  const kept = Object.entries(marks).filter(([name]) => isKept(name as keyof Attributes));
  const heldBack = staffOnly || lifts ? undefined : history.suspicion;
  return {
    marks: heldBack ? { ...marks, staffOnly: true } : marks,
    kept: Object.fromEntries(kept),
    heldBack,
  };
}

/** Reads what is known of the drafts' earlier copies, and tells which marks each must carry. */
export async function markSettler(
  db: Db,
  source: Source,
  drafts: Digested[],
): Promise<(draft: Digested) => Settled> {
  const ids = drafts.flatMap(({ id, formerPart }) => [id, formerPart ?? id]);
  const contents = drafts.map(({ content }) => content);
  const isFile = source.origin === "added" && !isAddress(source.name);
  const above = isFile ? foldersAbove(source.name) : [source.site ?? []].flat();
  const places = [...above, source.name];
  const given = await givenMarks(db, [...places, ...ids]);
  const rows = await db
    .selectFrom("knowledge_documents")
    .select(["id", "passages", "content", ...MARK_COLUMNS])
    .where("id", "in", ids)
    .execute();
  const withheld = await db
    .selectFrom("knowledge_withheld")
    .select(["id", "content"])
    .where((where) => where.or([where("id", "in", ids), where("content", "in", contents)]))
    .execute();
  const isNewText = ({ id, content }: Digested): boolean =>
    !rows.some((row) => row.id === id && row.content === content);
  const originals = await findOriginals(db, source, drafts.filter(isNewText));

  function suspicionOf({ id, doubt, attributes }: Digested): string | undefined {
    const original = originals.get(id);
    if (original) return `${id} repeats most of the staff-only document ${original}`;
    const answers = [attributes, given.get(id), given.get(source.name)];
    return answers.some((marks) => marks?.staffOnly === false) ? undefined : doubt;
  }

  return (draft) => {
    const { id, formerPart, content, attributes } = draft;
    const row = rows.find((each) => each.id === id);
    const isEarlierCopy = (other: { id: string }) => other.id === id || other.id === formerPart;
    const wasMoved = !row?.passages && withheld.some((gone) => gone.content === content);
    return settle(source, attributes, {
      held: row ? marksOfRow(row) : {},
      given: Object.assign({}, ...[...places, id].map((name) => given.get(name))),
      suspicion: suspicionOf(draft),
      wasStaffOnly:
        wasMoved ||
        withheld.some(isEarlierCopy) ||
        rows.some((each) => each.staff_only && isEarlierCopy(each)),
    });
  };
}
