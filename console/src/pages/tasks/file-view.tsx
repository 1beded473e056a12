import "./tasks.css";
import { type ReactNode, useState } from "react";
import { Markdown, Segmented } from "../../kit/index.js";
import { useTaskStrings } from "./strings.js";

/** A picture on a line of its own, as Markdown writes it. */
const PICTURE = /^(!\[[^\]\n]*\]\([^)\s]+\))[ \t]*$/m;

const LINE_TAGS: Record<string, "ins" | "del"> = { "+": "ins", "-": "del" };

/** The addresses of a task's pictures, by their paths. */
export type Pictures = ReadonlyMap<string, string>;

/** Markdown in which the task's own pictures are shown. No other picture is loaded. */
export function Illustrated({ text, pictures }: { text: string; pictures?: Pictures }): ReactNode {
  const pieces = text.split(PICTURE).map((piece, order) => ({ piece, order }));
  return pieces.map(({ piece, order }) => {
    const [, alt, path = ""] = /^!\[(.*)\]\((?:\.\/)?(.+)\)$/.exec(piece) ?? [];
    const src = pictures?.get(path);
    if (src) return <img key={order} className="task-picture" src={src} alt={alt} />;
    return piece.trim() && <Markdown key={order} text={piece} />;
  });
}

interface FileViewProps {
  path: string;
  text: string;
  /** Against what it replaces. */
  diff?: string | undefined;
  pictures?: Pictures;
}

/** A text file: what changes in it, how it reads, or exactly what it holds. */
export function FileView({ path, text, diff, pictures }: FileViewProps): ReactNode {
  const t = useTaskStrings();
  const options = {
    ...(diff !== undefined && { changes: t.views.changes }),
    ...(/\.md$/i.test(path) && { formatted: t.views.formatted }),
    exact: t.views.exact,
  };
  const [chosen, choose] = useState<string>();
  const view = chosen ?? Object.keys(options)[0] ?? "exact";
  return (
    <div className="stack tight">
      {Object.keys(options).length > 1 && (
        <div className="row">
          <Segmented label={t.views.label} options={options} value={view} onChange={choose} />
        </div>
      )}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it. */}
      <section className="task-file" tabIndex={0} aria-label={path}>
        {view === "changes" && <Changes diff={diff ?? ""} />}
        {view === "formatted" && <Illustrated text={text} pictures={pictures} />}
        {view === "exact" && <pre>{text}</pre>}
      </section>
    </div>
  );
}

function Changes({ diff }: { diff: string }): ReactNode {
  const t = useTaskStrings();
  if (!diff) return <p className="muted">{t.noChange}</p>;
  const lines = diff.split("\n").map((line, number) => ({ line, number }));
  return (
    <pre>
      {lines.map(({ line, number }) => {
        const Line = LINE_TAGS[line.charAt(0)] ?? "span";
        return <Line key={number}>{`${line.charAt(0)} ${line.slice(1)}`}</Line>;
      })}
    </pre>
  );
}
