import { ArrowUp } from "lucide-react";
import { type ReactNode, useState } from "react";
import { isSendKey } from "../../../widget/src/shared/enter-key.js";
import { useAction } from "../api/index.js";
import { IconButton, Problem } from "../kit/index.js";
import { useThreadStrings } from "./strings.js";

interface ComposerProps {
  label: string;
  onSend(text: string): Promise<unknown>;
  /** Controls above the box. */
  children?: ReactNode;
}

export function Composer({ label, onSend, children }: ComposerProps): ReactNode {
  const t = useThreadStrings();
  const [text, setText] = useState("");
  const action = useAction();

  async function send(): Promise<void> {
    const written = text.trim();
    if (!written) return;
    setText("");
    const wasSent = await action.run(() => onSend(written));
    if (!wasSent) setText((since) => `${written}\n${since}`.trim());
  }

  return (
    <div className="composer stack tight">
      <Problem error={action.error} />
      {children}
      <div className="composer-box">
        <textarea
          aria-label={label}
          placeholder={label}
          rows={1}
          value={text}
          onChange={(event) => setText(event.target.value)}
          onKeyDown={(event) => {
            if (!isSendKey(event.nativeEvent)) return;
            event.preventDefault();
            void send();
          }}
        />
        <IconButton kind="primary" icon={ArrowUp} label={t.send} onClick={send} />
      </div>
    </div>
  );
}
