import type { ReactNode } from "react";
import type { Change } from "../../../../src/versions/types.js";
import type { Result } from "../../api/index.js";
import { SettingName, SettingValue } from "./setting-value.js";
import { useAgentStrings } from "./strings.js";

type Diff = Result<"GET /api/v1/settings/versions/{number}/diff">;

const LINE_KINDS: Record<string, string> = { "+": "line added", "-": "line removed" };

/** What changed, in plain words, with the files' lines folded beneath. */
export function Changes({
  diff: { changes, files },
  isDraft,
}: {
  diff: Diff;
  isDraft?: boolean;
}): ReactNode {
  const t = useAgentStrings();
  const hasDraftDays = isDraft && !changes.some(({ path }) => path.includes("totalDays"));
  return (
    <>
      {changes.length === 0 && (
        <p className="muted">{files.length > 0 ? t.onlyComments : t.noChange}</p>
      )}
      {changes.map((change) => (
        <ChangedSetting
          key={JSON.stringify([change.file, change.path])}
          {...change}
          hasDraftDays={hasDraftDays}
        />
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

function ChangedSetting(change: Change & { hasDraftDays: boolean | undefined }): ReactNode {
  const t = useAgentStrings();
  const { before, after, areItems } = withoutSharedItems(change);
  return (
    <section className="setting-change">
      <SettingName {...change} />
      <div className="setting-sides">
        {before !== undefined && (
          <div className="setting-side removed">
            <span className="small">{areItems || after === undefined ? t.removed : t.before}</span>
            <SettingValue {...change} value={before} />
          </div>
        )}
        {after !== undefined && (
          <div className="setting-side added">
            <span className="small">{areItems || before === undefined ? t.added : t.after}</span>
            <SettingValue {...change} value={after} />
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
