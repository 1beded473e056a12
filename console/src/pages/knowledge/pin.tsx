import { Pin } from "lucide-react";
import type { ReactNode } from "react";
import { api } from "../../api/index.js";
import { Dialog, DialogButton, Field, Form, TextArea, type Values } from "../../kit/index.js";
import { useKnowledgeStrings } from "./strings.js";

interface Entry {
  question?: string;
  answer?: string;
  /** The turns that leave the queue to fix once it is pinned. */
  fixes?: string[];
}

export function PinButton(entry: Entry): ReactNode {
  const t = useKnowledgeStrings();
  return (
    <DialogButton icon={Pin} label={t.pin}>
      {(close) => (
        <Dialog title={t.pin} onClose={close}>
          <PinForm {...entry} onClose={close} />
        </Dialog>
      )}
    </DialogButton>
  );
}

export function PinForm({
  question,
  answer,
  fixes,
  onClose,
}: Entry & { onClose(): void }): ReactNode {
  const t = useKnowledgeStrings();
  async function pin(value: Values): Promise<void> {
    const body = {
      question: value("question"),
      answer: value("answer"),
      scope: value("scope").trim() || undefined,
      fixes,
    };
    await api("POST /api/v1/knowledge/pins", { body });
    onClose();
  }
  return (
    <Form submit={t.approve} onSubmit={pin} onCancel={onClose}>
      <TextArea label={t.question} name="question" rows={2} defaultValue={question} required />
      <TextArea label={t.answer} hint={t.answerHint} name="answer" defaultValue={answer} required />
      <Field label={t.scope} hint={t.scopeHint} name="scope" />
    </Form>
  );
}
