import { type ReactNode, useEffect, useRef, useState } from "react";
import { Chat } from "../../../../../../widget/src/chat.js";
import { stringsFor } from "../../../../../../widget/src/strings.js";
import { widgetElement } from "../../../../../../widget/src/view/mount.js";
import { Visitor } from "../../../../../../widget/src/visitor.js";
import { type Language, language } from "../../../../i18n.js";
import { Segmented } from "../../../../kit/index.js";
import { bestTextIn, listOf, recordOf, textOf, useSettings } from "../form/index.js";
import { useWidgetStrings } from "./strings.js";

/** The widget itself, given the settings on the screen, and never connected. */
export function Preview({ file }: { file: string }): ReactNode {
  const t = useWidgetStrings();
  const { get } = useSettings();
  const [shownIn, showIn] = useState<Language>(language.get());
  const frame = useRef<HTMLDivElement>(null);
  const name = textOf(get([file, "name"])) || "Assistant";
  const settings = get([file, "widget"]);

  useEffect(() => {
    const { greeting, questions, logo, color, position } = recordOf(settings);
    const nothing = (): undefined => undefined;
    const chat = new Chat(new Visitor("", nothing), "", shownIn, nothing);
    chat.profile = {
      name,
      greeting: bestTextIn(greeting, shownIn) || undefined,
      questions: listOf(questions).flatMap((question) => bestTextIn(question, shownIn) || []),
      logo: textOf(logo) || undefined,
    };
    frame.current?.replaceChildren(
      widgetElement(chat, stringsFor(shownIn), "preview", {
        color: CSS.supports("color", textOf(color)) ? textOf(color) : undefined,
        position: position === "left" ? "left" : "right",
      }),
    );
  }, [name, settings, shownIn]);

  return (
    <>
      <div className="row spread">
        <h2>{t.preview}</h2>
        <Segmented
          label={t.previewLanguage}
          options={{ en: "English", zh: "中文" }}
          value={shownIn}
          onChange={showIn}
        />
      </div>
      <div ref={frame} inert />
    </>
  );
}
