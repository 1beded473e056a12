import "../../../widget/src/shared/markdown.css";
import { type ReactNode, useLayoutEffect, useRef } from "react";
import { renderMarkdown } from "../../../widget/src/shared/markdown.js";

/** Safe for any text, and exactly what the widget would show. */
export function Markdown({ text }: { text: string }): ReactNode {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => ref.current?.replaceChildren(renderMarkdown(text)), [text]);
  return <div ref={ref} />;
}
