import { Brain, Eraser, Pencil } from "lucide-react";
import { type ReactNode, useState } from "react";
import { api, type Result, usePaged } from "../../api/index.js";
import { formatTime } from "../../format.js";
import {
  Badge,
  Card,
  Checkbox,
  DialogButton,
  Empty,
  FormDialog,
  Loaded,
  Pager,
  TextArea,
} from "../../kit/index.js";
import { useCustomerStrings } from "./strings.js";

type Fact = Result<"PUT /api/v1/customers/{customer}/memory/{fact}">;

export function Memory({ customer }: { customer: string }): ReactNode {
  const t = useCustomerStrings();
  const [history, setHistory] = useState(false);
  const query = usePaged("GET /api/v1/customers/{customer}/memory", {
    params: { customer },
    query: { history },
  });
  return (
    <Card
      title={t.memory}
      hint={t.memoryHint}
      actions={
        <Checkbox label={t.showReplaced} checked={history} onChange={() => setHistory(!history)} />
      }
    >
      <Loaded query={query}>
        {({ facts }) =>
          facts.length === 0 ? (
            <Empty icon={Brain} title={t.noMemory} />
          ) : (
            <ul className="list">
              {facts.map((fact) => (
                <FactItem key={fact.id} customer={customer} fact={fact} />
              ))}
            </ul>
          )
        }
      </Loaded>
      <Pager paging={query.paging} />
    </Card>
  );
}

function FactItem({ customer, fact }: { customer: string; fact: Fact }): ReactNode {
  const t = useCustomerStrings();
  const params = { customer, fact: fact.id };
  const isReplaced = fact.replacedAt !== null;
  return (
    <li className="fact">
      <div className="grow stack tight wrap">
        <strong>{fact.text}</strong>
        {fact.quote && <blockquote className="muted">{fact.quote}</blockquote>}
        <div className="row muted small">
          <Badge tone="good">{t.categories[fact.category]}</Badge>
          {isReplaced && <Badge tone="warning">{t.replaced}</Badge>}
          {t.by[fact.by]} · {formatTime(fact.at)}
        </div>
      </div>
      {!isReplaced && (
        <DialogButton iconOnly icon={Pencil} label={t.correct}>
          {(close) => (
            <FormDialog
              title={t.correct}
              submit={t.save}
              onClose={close}
              onSubmit={(value) =>
                api("PUT /api/v1/customers/{customer}/memory/{fact}", {
                  params,
                  body: { text: value("text") },
                })
              }
            >
              <TextArea label={t.fact} name="text" defaultValue={fact.text} required />
            </FormDialog>
          )}
        </DialogButton>
      )}
      <DialogButton iconOnly icon={Eraser} label={t.forget}>
        {(close) => (
          <FormDialog
            title={t.forgetTitle}
            submit={t.forget}
            danger
            onClose={close}
            onSubmit={() => api("DELETE /api/v1/customers/{customer}/memory/{fact}", { params })}
          >
            <strong className="wrap">{fact.text}</strong>
            <p>{t.forgetHint}</p>
          </FormDialog>
        )}
      </DialogButton>
    </li>
  );
}
