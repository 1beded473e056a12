import { Check, Pencil } from "lucide-react";
import type { ReactNode } from "react";
import { api, urlOf, useAction } from "../../api/index.js";
import {
  Badge,
  Button,
  Card,
  Checkbox,
  DialogButton,
  Field,
  FormDialog,
  Notice,
  Problem,
  TextArea,
  type Tone,
  type Values,
} from "../../kit/index.js";
import { AnalysisView, AnswerView, type Review } from "./outcome.js";
import { useReviewStrings } from "./strings.js";

const TONES: Partial<Record<Review["status"], Tone>> = {
  draft: "info",
  approved: "good",
  needs_person: "danger",
  failed: "danger",
};

export function ReviewCard({ review }: { review: Review }): ReactNode {
  const t = useReviewStrings();
  const { status, analysis, picture, given } = review;
  const about = [review.author, review.customer, review.date, review.scope, given && t.gave(given)];
  const source = picture && urlOf("GET /api/v1/files/{id}", { params: { id: picture.id } });
  return (
    <Card>
      <div className="row">
        <Badge tone={TONES[status] ?? "neutral"}>{t.statuses[status]}</Badge>
        {analysis?.mismatch && <Badge tone="warning">{t.mismatch}</Badge>}
        <span className="muted small grow wrap">{about.filter(Boolean).join(" · ")}</span>
        <Actions review={review} />
      </div>
      {review.error && <Notice tone="danger">{review.error.message}</Notice>}
      <div className="review-pair">
        {analysis ? (
          <AnalysisView analysis={analysis} />
        ) : (
          <p className="review-words">{review.text}</p>
        )}
        <AnswerView outcome={review} picture={picture && source ? { ...picture, source } : null} />
      </div>
    </Card>
  );
}

function Actions({ review }: { review: Review }): ReactNode {
  const t = useReviewStrings();
  const action = useAction();
  const approve = () => api("POST /api/v1/reviews/{id}/approve", { params: { id: review.id } });
  return (
    <>
      {review.message && (
        <DialogButton label={t.edit} icon={Pencil}>
          {(close) => <Editor review={review} onClose={close} />}
        </DialogButton>
      )}
      {(review.status === "draft" || review.status === "needs_person") && (
        <Button
          kind="primary"
          icon={Check}
          disabled={action.busy}
          onClick={() => action.run(approve)}
        >
          {review.concern ? t.markHandled : t.approve}
        </Button>
      )}
      <Problem error={action.error} />
    </>
  );
}

function Editor({ review, onClose }: { review: Review; onClose(): void }): ReactNode {
  const t = useReviewStrings();
  function save(value: Values): Promise<Review> {
    const wanted = value("picture") !== "";
    const isUnchanged = wanted && Boolean(review.picture);
    return api("PATCH /api/v1/reviews/{id}", {
      params: { id: review.id },
      body: {
        message: value("message"),
        headline: value("headline"),
        picturePrompt: value("prompt"),
        picture: isUnchanged ? undefined : wanted,
      },
    });
  }
  return (
    <FormDialog title={t.edit} wide submit={t.save} onSubmit={save} onClose={onClose}>
      <Field label={t.headline} name="headline" defaultValue={review.brief?.headline} />
      <TextArea
        label={t.message}
        name="message"
        rows={9}
        required
        defaultValue={review.message?.text}
      />
      <Checkbox label={t.withPicture} name="picture" defaultChecked={Boolean(review.picture)} />
      <TextArea
        label={t.picturePrompt}
        name="prompt"
        rows={2}
        required
        defaultValue={review.brief?.picturePrompt}
      />
    </FormDialog>
  );
}
