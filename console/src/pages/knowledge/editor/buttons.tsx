import { FilePlus2, Pencil, Pin } from "lucide-react";
import type { ReactNode } from "react";
import { Button, IconButton } from "../../../kit/index.js";
import { useKnowledgeStrings } from "../strings.js";
import { editStored, writeNew } from "./editing.js";
import type { Entry } from "./entry.js";
import { useEditorStrings } from "./strings.js";

export function WriteButton(start: Partial<Entry> & Pick<Entry, "kind">): ReactNode {
  const t = useEditorStrings();
  const icon = start.kind === "pin" ? Pin : FilePlus2;
  return (
    <Button icon={icon} aria-haspopup="dialog" onClick={() => writeNew(start)}>
      {t.write[start.kind]}
    </Button>
  );
}

export function EditButton({ id }: { id: string }): ReactNode {
  const t = useKnowledgeStrings();
  return (
    <IconButton
      icon={Pencil}
      label={t.edit}
      aria-haspopup="dialog"
      onClick={() => editStored(id)}
    />
  );
}
