import { Check, Copy } from "lucide-react";
import { type ReactNode, useState } from "react";
import { IconButton } from "./button.js";
import { useKitStrings } from "./strings.js";

/** Text to copy. Browsers offer a clipboard only on HTTPS and localhost; a click selects it all. */
export function Code({ text }: { text: string }): ReactNode {
  const t = useKitStrings();
  const [copied, setCopied] = useState<string>();
  const isCopied = copied === text;
  return (
    <div className="code">
      <pre className="grow">{text}</pre>
      {isSecureContext && (
        <IconButton
          icon={isCopied ? Check : Copy}
          label={isCopied ? t.copied : t.copy}
          onClick={() => navigator.clipboard.writeText(text).then(() => setCopied(text))}
        />
      )}
    </div>
  );
}
