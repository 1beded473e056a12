import { Check, Pencil, Send, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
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
import { AnalysisView, AnswerView, Findings, type Review } from "./outcome.js";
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
        {review.sent && <Badge tone="good">{t.sent(review.sent.channel)}</Badge>}
        <span className="review-about muted small wrap">{about.filter(Boolean).join(" · ")}</span>
        <Actions review={review} />
      </div>
      <Problem error={review.error} />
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

/** A person's own words are approved despite their warnings, once they have seen them. */
function Approve({ review }: { review: Review }): ReactNode {
  const t = useReviewStrings();
  const action = useAction();
  const { id, revision, message, concern } = review;
  const label = concern ? t.markHandled : t.approve;
  const approve = (anyway?: true) =>
    api("POST /api/v1/reviews/{id}/approve", { params: { id }, query: { revision, anyway } });
  if (message?.source === "staff" && message.problems.length > 0) {
    return (
      // A new revision closes the dialog, so that its warnings are those of the words approved.
      <DialogButton key={revision} kind="primary" icon={Check} label={label}>
        {(close) => (
          <FormDialog
            title={t.warnedTitle}
            submit={t.approveAnyway}
            onSubmit={() => approve(true)}
            onClose={close}
          >
            <p className="review-words">{message.text}</p>
            <Findings message={message} />
          </FormDialog>
        )}
      </DialogButton>
    );
  }
  return (
    <>
      <Button
        kind="primary"
        icon={Check}
        disabled={action.busy}
        onClick={() => action.run(() => approve())}
      >
        {label}
      </Button>
      <Problem error={action.error} />
    </>
  );
}

function SendNote({ review: { id, revision, message } }: { review: Review }): ReactNode {
  const t = useReviewStrings();
  const send = () => api("POST /api/v1/reviews/{id}/send", { params: { id }, query: { revision } });
  return (
    <DialogButton key={revision} kind="primary" icon={Send} label={t.send}>
      {(close) => (
        <FormDialog title={t.sendTitle} submit={t.send} onSubmit={send} onClose={close}>
          <p className="review-words">{message?.text}</p>
          <p className="muted small">{t.sendWarning}</p>
        </FormDialog>
      )}
    </DialogButton>
  );
}

function Actions({ review }: { review: Review }): ReactNode {
  const t = useReviewStrings();
  const action = useAction();
  const { status, message, concern, sent } = review;
  const params = { id: review.id };
  const remove = () => api("DELETE /api/v1/reviews/{id}", { params });
  const dismiss = () => api("POST /api/v1/reviews/{id}/no-harm", { params });
  const isReachable = review.audience === "private" && review.customer !== null;
  return (
    <>
      {review.analysis?.harm && (
        <Button disabled={action.busy} onClick={() => action.run(dismiss)}>
          {t.notHarm}
        </Button>
      )}
      {(message || concern) && !sent && (
        <DialogButton label={message ? t.edit : t.writeReply} icon={Pencil}>
          {(close) => <Editor review={review} onClose={close} />}
        </DialogButton>
      )}
      {(status === "draft" || status === "needs_person") && <Approve review={review} />}
      {isReachable && message && review.approvedBy && !sent && <SendNote review={review} />}
      <DialogButton iconOnly kind="quiet" icon={Trash2} label={t.delete}>
        {(close) => (
          <FormDialog
            danger
            title={t.deleteTitle}
            submit={t.delete}
            onSubmit={remove}
            onClose={close}
          >
            <p>{t.deleteWarning}</p>
          </FormDialog>
        )}
      </DialogButton>
      <Problem error={action.error} />
    </>
  );
}

function Editor({ review, onClose }: { review: Review; onClose(): void }): ReactNode {
  const t = useReviewStrings();
  // The list refreshes behind the dialog, which must go on from what the person was shown.
  const [opened] = useState(review);
  const [revision, setRevision] = useState(review.revision);
  const replaceTheirs = (
    <Button onClick={() => setRevision(review.revision)}>{t.replaceTheirs}</Button>
  );
  function save(value: Values): Promise<Review> {
    const wanted = value("picture") !== "";
    const isUnchanged = wanted && Boolean(review.picture);
    const ofBrief = opened.brief && {
      headline: value("headline"),
      picturePrompt: value("prompt"),
      picture: isUnchanged ? undefined : wanted,
    };
    return api("PATCH /api/v1/reviews/{id}", {
      params: { id: review.id },
      body: { revision, message: value("message"), ...ofBrief },
    });
  }
  return (
    <FormDialog title={t.edit} wide submit={t.save} onSubmit={save} onClose={onClose}>
      {revision !== review.revision && (
        <Notice tone="warning" action={replaceTheirs}>
          <strong>{t.changed}</strong>
          <p className="review-words">{review.message?.text}</p>
        </Notice>
      )}
      {opened.brief && (
        <Field label={t.headline} name="headline" defaultValue={opened.brief.headline} />
      )}
      <TextArea
        label={t.message}
        name="message"
        rows={9}
        required
        defaultValue={opened.message?.text}
      />
      {opened.brief && (
        <>
          <Checkbox label={t.withPicture} name="picture" defaultChecked={Boolean(opened.picture)} />
          <TextArea
            label={t.picturePrompt}
            name="prompt"
            rows={2}
            required
            defaultValue={opened.brief.picturePrompt}
          />
        </>
      )}
    </FormDialog>
  );
}
