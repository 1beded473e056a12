import "./form.css";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { useAction } from "../../../../api/index.js";
import { Button, Details, Problem } from "../../../../kit/index.js";
import { useDraft } from "../../draft.js";
import { SettingsContext } from "./context.js";
import { useFormStrings } from "./strings.js";
import { useUnsaved } from "./use-unsaved.js";

interface SettingsFormProps {
  /** Names the form, so that what was typed is still there on the way back. */
  name: string;
  /** Stands beside the fields and sees what is typed. Those who cannot edit can still use it. */
  aside?: ReactNode;
  /** Stands under the fields, and can also be used by everyone. */
  footer?: ReactNode;
  children: ReactNode;
}

/** Fields that edit the draft. Saving checks them first, and sends only what was changed. */
export function SettingsForm({ name, aside, footer, children }: SettingsFormProps): ReactNode {
  const t = useFormStrings();
  const { canEdit } = useDraft();
  const unsaved = useUnsaved(name);
  const saving = useAction();
  const [wasSaved, setSaved] = useState(false);
  const { hasChanges, problems } = unsaved;
  const { form, isShown } = useFirstProblem(saving.busy);

  const state = problems.length > 0 ? t.notSaved : t.unsaved;
  return (
    <SettingsContext value={unsaved}>
      <div className={aside ? "settings-form with-aside" : "settings-form"}>
        <form
          ref={form}
          className="stack"
          noValidate
          onSubmit={(event) => {
            event.preventDefault();
            void saving.run(async () => setSaved(await unsaved.save()));
          }}
        >
          {/* Nothing typed during a save may be lost to it. */}
          <fieldset className="stack" disabled={!canEdit || saving.busy}>
            {children}
          </fieldset>
          {footer}
          {(hasChanges || wasSaved) && (
            <div className="save-bar stack tight">
              <div className="row">
                <p className="grow" role="status">
                  {hasChanges ? state : t.saved}
                </p>
                {hasChanges && (
                  <>
                    <Button
                      onClick={() => {
                        unsaved.undo();
                        setSaved(false);
                      }}
                    >
                      {t.undo}
                    </Button>
                    <Button type="submit" kind="primary" disabled={saving.busy || !canEdit}>
                      {t.save}
                    </Button>
                  </>
                )}
              </div>
              {!isShown && (
                <Details
                  lines={problems.map(({ path, message }) => `${path.join(" › ")}: ${message}`)}
                />
              )}
              {hasChanges && <Problem error={saving.error} />}
            </div>
          )}
        </form>
        {aside && <div className="stack settings-aside">{aside}</div>}
      </div>
    </SettingsContext>
  );
}

/** After a save, takes the person to the first marked field, even one that is folded away. */
function useFirstProblem(isSaving: boolean) {
  const form = useRef<HTMLFormElement>(null);
  const [isShown, setShown] = useState(true);
  useEffect(() => {
    if (isSaving) return;
    const marks = [...(form.current?.querySelectorAll(".field-error") ?? [])];
    setShown(marks.length > 0);
    for (const mark of marks) mark.closest("details")?.setAttribute("open", "");
    form.current?.querySelector<HTMLElement>("[aria-invalid=true]")?.focus({ preventScroll: true });
    marks[0]?.scrollIntoView({ block: "center" });
  }, [isSaving]);
  return { form, isShown };
}
