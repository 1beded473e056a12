import { type KeyboardEvent, type ReactNode, useEffect, useId, useRef } from "react";
import { useAgentStrings } from "./strings.js";

export interface Mark {
  line: number;
  text: string;
}

interface YamlEditorProps {
  label: string;
  text: string;
  marks: Mark[];
  readOnly: boolean;
  onChange(text: string): void;
  onSave(): void;
}

/** A textarea over a hidden copy of its text, which sizes it and carries line numbers and marks. */
export function YamlEditor({
  label,
  text,
  marks,
  readOnly,
  onChange,
  onSave,
}: YamlEditorProps): ReactNode {
  const t = useAgentStrings();
  const marksId = useId();
  const frame = useRef<HTMLDivElement>(null);
  const lines = text.split("\n");
  const marked = new Set(marks.map(({ line }) => Math.min(line, lines.length)));
  const firstMarked = marks[0]?.line;

  useEffect(() => {
    const line = firstMarked && frame.current?.querySelector<HTMLElement>(".marked");
    if (line) frame.current?.scrollTo({ top: line.offsetTop - frame.current.clientHeight / 2 });
  }, [firstMarked]);

  function saveOnShortcut(event: KeyboardEvent): void {
    if (event.key !== "s" || !(event.metaKey || event.ctrlKey)) return;
    event.preventDefault();
    onSave();
  }

  return (
    <>
      <div className="yaml-editor" ref={frame}>
        <div className="yaml-sheet">
          <div aria-hidden>
            {lines.map((line, index) => (
              <div key={index} className={marked.has(index + 1) ? "yaml-line marked" : "yaml-line"}>
                {line || " "}
              </div>
            ))}
          </div>
          <textarea
            aria-label={label}
            aria-invalid={marks.length > 0}
            aria-describedby={marksId}
            spellCheck={false}
            autoCapitalize="off"
            readOnly={readOnly}
            value={text}
            onChange={(event) => onChange(event.target.value)}
            onKeyDown={saveOnShortcut}
          />
        </div>
      </div>
      <div id={marksId} className="yaml-marks small wrap" hidden={marks.length === 0}>
        {marks.map((mark) => (
          <p key={`${mark.line} ${mark.text}`}>
            <strong>{t.line(mark.line)}</strong> <span lang="en">{mark.text}</span>
          </p>
        ))}
      </div>
    </>
  );
}
