import { type ChangeObject, diffChars, diffWordsWithSpace } from "diff";
import { type ReactNode, useDeferredValue, useMemo } from "react";
import { Notice } from "../../../kit/index.js";
import { MarkBadges } from "../mark-badges.js";
import type { Editing } from "./editing.js";
import { type Entry, entryOf } from "./entry.js";
import { useEditorStrings } from "./strings.js";

/** Texts that differ by more are shown whole, with nothing marked. */
const MOST_EDITS = { maxEditLength: 400 };

type Piece = Pick<ChangeObject<string>, "value" | "added" | "removed">;

function compare(theirs: string, mine: string): Piece[] | undefined {
  const isChinese = /\p{Script=Han}/u.test(theirs + mine);
  return isChinese
    ? diffChars(theirs, mine, MOST_EDITS)
    : diffWordsWithSpace(theirs, mine, MOST_EDITS);
}

function reveal(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: "nearest" });
}

/** After a save that met a colleague's: their version beside the one in the form. */
export function Conflict({ conflict, stored, entry }: Editing): ReactNode {
  const t = useEditorStrings();
  const mine = useDeferredValue(entry);
  const theirs = useMemo(() => conflict && stored && entryOf(stored), [conflict, stored]);
  const pieces = useMemo(() => theirs && compare(theirs.text, mine.text), [theirs, mine.text]);
  if (!conflict) return null;
  return (
    <div key={stored?.written?.revision} ref={reveal} className="stack">
      <Notice tone={conflict === "merged" ? "warning" : "danger"}>{t.conflicts[conflict]}</Notice>
      {theirs && (
        <div className="entry-columns">
          <Side label={t.theirs} entry={theirs} pieces={pieces?.filter(({ added }) => !added)} />
          <Side label={t.mine} entry={mine} pieces={pieces?.filter(({ removed }) => !removed)} />
        </div>
      )}
    </div>
  );
}

interface SideProps {
  label: string;
  entry: Entry;
  pieces: Piece[] | undefined;
}

function Side({ label, entry, pieces }: SideProps): ReactNode {
  let start = 0;
  const marked = pieces?.map(({ value, added, removed }) => {
    start += value.length;
    return added || removed ? <mark key={start}>{value}</mark> : value;
  });
  return (
    <section className="entry-preview" aria-label={label}>
      <strong>{label}</strong>
      <div className="passage stack tight">
        <div className="row">
          <strong className="wrap">{entry.title}</strong>
          <MarkBadges {...entry} />
        </div>
        <p className="entry-version">{marked ?? entry.text}</p>
      </div>
    </section>
  );
}
