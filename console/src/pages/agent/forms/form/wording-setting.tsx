import { type ReactNode, useId } from "react";
import type { Language } from "../../../../i18n.js";
import { useProblem, useSettings } from "./context.js";
import type { SettingProps } from "./fields.js";
import { useFormStrings } from "./strings.js";
import { textIn, withText } from "./wording.js";

const LANGUAGES: Language[] = ["en", "zh"];

interface WordingProps extends Omit<SettingProps, "placeholder"> {
  placeholders?: Record<Language, string>;
  /** Emptied, it stays in its place and is marked, instead of being removed. */
  required?: boolean;
}

/** Words for customers, in English and Chinese side by side. */
export function WordingSetting(props: WordingProps): ReactNode {
  const { path, label, hint, bare, placeholders, required } = props;
  const t = useFormStrings();
  const { get, set } = useSettings();
  const problem = useProblem(path);
  const noteId = useId();
  const wording = get(path);
  const write = (language: Language, text: string): void =>
    set(path, withText(wording, language, text) ?? (required ? "" : undefined));
  return (
    <div className="field">
      {!bare && <span className="field-name">{label}</span>}
      <div className="side-by-side">
        {LANGUAGES.map((language) => (
          <div key={language} className="in-language">
            <span aria-hidden>{language === "en" ? "EN" : "中"}</span>
            <textarea
              className="control"
              rows={1}
              lang={language}
              aria-label={`${label} (${t.languages[language]})`}
              aria-describedby={noteId}
              aria-invalid={problem !== undefined}
              placeholder={placeholders?.[language]}
              value={textIn(wording, language)}
              onChange={({ target }) => write(language, target.value)}
            />
          </div>
        ))}
      </div>
      <p id={noteId} className={problem ? "field-error" : "muted small"} hidden={!problem && !hint}>
        {problem ?? hint}
      </p>
    </div>
  );
}
