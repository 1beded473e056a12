import { Fragment, type ReactNode } from "react";
import type { Change, Place } from "../../../../src/versions/types.js";
import type { Result } from "../../api/index.js";
import { useSettingNames } from "./setting-names.js";
import { useAgentStrings } from "./strings.js";

type Diff = Result<"GET /api/v1/settings/versions/{number}/diff">;

const LINE_KINDS: Record<string, string> = { "+": "line added", "-": "line removed" };

/** What changed, in plain words, with the files' lines folded beneath. */
export function Changes({ diff: { changes, files } }: { diff: Diff }): ReactNode {
  const t = useAgentStrings();
  return (
    <>
      {changes.length === 0 && (
        <p className="muted">{files.length > 0 ? t.onlyComments : t.noChange}</p>
      )}
      {changes.map((change) => (
        <ChangedSetting key={JSON.stringify([change.file, change.path])} {...change} />
      ))}
      {files.length > 0 && (
        <details className="details" open={changes.length === 0}>
          <summary>{t.changedLines}</summary>
          {files.map((file) => (
            <ChangedLines key={file.file} {...file} />
          ))}
        </details>
      )}
    </>
  );
}

function ChangedSetting(change: Change): ReactNode {
  const t = useAgentStrings();
  const { before, after, areItems } = withoutSharedItems(change);
  return (
    <section className="setting-change">
      <SettingName {...change} />
      <div className="setting-sides">
        {before !== undefined && (
          <div className="setting-side removed">
            <span className="small">{areItems || after === undefined ? t.removed : t.before}</span>
            <SettingValue value={before} />
          </div>
        )}
        {after !== undefined && (
          <div className="setting-side added">
            <span className="small">{areItems || before === undefined ? t.added : t.after}</span>
            <SettingValue value={after} />
          </div>
        )}
      </div>
    </section>
  );
}

/** Of two lists, only the items that came or went, unless it is their order that changed. */
function withoutSharedItems({ before, after }: Change) {
  if (!Array.isArray(before) || !Array.isArray(after)) return { before, after, areItems: false };
  const onlyIn = (list: unknown[], other: unknown[]): unknown[] | undefined => {
    const shared = new Set(other.map((item) => JSON.stringify(item)));
    const own = list.filter((item) => !shared.has(JSON.stringify(item)));
    return own.length > 0 ? own : undefined;
  };
  const [gone, added] = [onlyIn(before, after), onlyIn(after, before)];
  if (!gone && !added) return { before, after, areItems: false };
  return { before: gone, after: added, areItems: true };
}

export function SettingName(place: Place): ReactNode {
  const names = useSettingNames();
  return (
    <h3 className="wrap">
      {names.setting(place)} <span className="muted small">{names.file(place.file)}</span>
    </h3>
  );
}

export function SettingValue({ value }: { value: unknown }): ReactNode {
  const t = useAgentStrings();
  const names = useSettingNames();
  if (value === undefined || value === null) return <p className="muted">{t.notSet}</p>;
  if (typeof value === "boolean") return <p>{value ? t.on : t.off}</p>;
  if (typeof value !== "object") return <p className="setting-text wrap">{String(value)}</p>;
  if (Object.keys(value).length === 0) return <p className="muted">{t.empty}</p>;
  if (Array.isArray(value)) {
    return (
      <ul>
        {value.map((item, index) => (
          <li key={index}>
            <SettingValue value={item} />
          </li>
        ))}
      </ul>
    );
  }
  return (
    <dl>
      {Object.entries(value).map(([key, inner]) => (
        <Fragment key={key}>
          <dt>{names.key(key)}</dt>
          <dd>{isWords(inner) ? names.list(key, inner) : <SettingValue value={inner} />}</dd>
        </Fragment>
      ))}
    </dl>
  );
}

/** A list that is short enough for one line. */
function isWords(value: unknown): value is string[] {
  const isWord = (item: unknown): boolean => typeof item === "string" && item.length <= 24;
  return Array.isArray(value) && value.length > 0 && value.every(isWord);
}

function ChangedLines({ file, hunks }: Diff["files"][number]): ReactNode {
  const t = useAgentStrings();
  return hunks.map(({ line, lines }) => (
    <figure key={line} className="changed-lines">
      <figcaption className="muted small">{t.atLine(file, line)}</figcaption>
      <pre>
        {lines.map((text, index) => (
          <span key={index} className={LINE_KINDS[text.charAt(0)] ?? "line"}>
            {text}
          </span>
        ))}
      </pre>
    </figure>
  ));
}
