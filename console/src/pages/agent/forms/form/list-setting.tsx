import { Plus, Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import { Button, IconButton } from "../../../../kit/index.js";
import { useSettings } from "./context.js";
import { PartProblem } from "./fields.js";
import { useFormStrings } from "./strings.js";
import { listOf, type Path } from "./values.js";

interface ListProps {
  path: Path;
  /** What one item is called. */
  item: string;
  add: string;
  /** A new item. */
  blank: unknown;
  most?: number;
  children(path: Path, name: string): ReactNode;
}

export function ListSetting({ path, item, add, blank, most, children }: ListProps): ReactNode {
  const { get, set } = useSettings();
  const items = listOf(get(path));
  const remove = (index: number): void =>
    set(path, items.length > 1 ? items.toSpliced(index, 1) : undefined);
  return (
    <>
      {[...items.keys()].map((index) => (
        <Removable key={index} name={`${item} ${index + 1}`} onRemove={() => remove(index)}>
          {children([...path, index], `${item} ${index + 1}`)}
        </Removable>
      ))}
      <PartProblem path={path} />
      {items.length !== most && (
        <AddButton onClick={() => set(path, [...items, blank])}>{add}</AddButton>
      )}
    </>
  );
}

interface RemovableProps {
  name: string;
  onRemove(): void;
  children: ReactNode;
}

export function Removable({ name, onRemove, children }: RemovableProps): ReactNode {
  const t = useFormStrings();
  return (
    <fieldset className="removable" aria-label={name}>
      <div className="stack grow">{children}</div>
      <IconButton icon={Trash2} label={t.remove(name)} onClick={onRemove} />
    </fieldset>
  );
}

export function AddButton(props: { onClick(): void; children: ReactNode }): ReactNode {
  return (
    <div className="add-item">
      <Button icon={Plus} {...props} />
    </div>
  );
}
