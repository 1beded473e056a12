import { type ReactNode, useRef, useState } from "react";
import { upload } from "../../api/index.js";
import { Card, Field, Notice, Select, Upload } from "../../kit/index.js";
import { useReviewStrings } from "./strings.js";

export function Import(): ReactNode {
  const t = useReviewStrings();
  const form = useRef<HTMLFormElement>(null);
  const [problems, setProblems] = useState<string[]>([]);

  async function send(file: File, onProgress: (share: number) => void): Promise<string> {
    const filled = [...new FormData(form.current ?? undefined)].filter(([, value]) => value);
    const query = { ...Object.fromEntries(filled), name: file.name };
    const report = await upload("POST /api/v1/reviews/files", { query }, file, onProgress);
    setProblems((earlier) => [...earlier, ...report.problems]);
    return t.imported(report.added, report.known);
  }

  return (
    <Card>
      <form ref={form} className="review-fields">
        <Field label={t.scope} name="scope" />
        <Select label={t.audience} name="audience" options={t.audiences} />
        <Field label={t.textColumn} name="text" placeholder={t.byName} />
        <Field label={t.starsColumn} name="stars" placeholder={t.byName} />
        <Select label={t.dates} name="dates" options={t.dateOrders} />
      </form>
      <Upload hint={t.uploadHint} send={send} />
      {problems.length > 0 && (
        <Notice tone="warning">
          <span className="review-words">{problems.join("\n")}</span>
        </Notice>
      )}
    </Card>
  );
}
