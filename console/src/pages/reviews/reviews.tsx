import { Download, Star } from "lucide-react";
import { type ReactNode, useEffect } from "react";
import { Link } from "wouter";
import { api, type Result, refresh, urlOf, useAction, useApi, usePaged } from "../../api/index.js";
import { formatCost } from "../../format.js";
import { language } from "../../i18n.js";
import {
  Button,
  Empty,
  Loaded,
  Notice,
  Page,
  Pager,
  Problem,
  Steady,
  Tabs,
} from "../../kit/index.js";
import { Across } from "./across.js";
import { type Filter, Filters, useFilter } from "./filters.js";
import { Import } from "./import.js";
import { ReviewCard } from "./review-card.js";
import { useReviewStrings } from "./strings.js";

type Overview = Result<"GET /api/v1/reviews/overview">;

const POLL_MS = 2000;

export function ReviewsPage(): ReactNode {
  const t = useReviewStrings();
  const filter = useFilter();
  const chosen = language.use();
  const overview = useApi("GET /api/v1/reviews/overview", {}, { everyMs: POLL_MS }).data;
  const filtered = (content: ReactNode): ReactNode => (
    <div className="stack">
      <Filters scopes={overview?.scopes ?? []} />
      {content}
    </div>
  );
  const downloads = (["csv", "json", "html"] as const).map((format) => (
    <a
      key={format}
      className="button plain"
      aria-label={`${t.download} ${format.toUpperCase()}`}
      href={urlOf("GET /api/v1/reviews/export", { query: { ...filter, format, language: chosen } })}
    >
      <Download aria-hidden />
      {format.toUpperCase()}
    </a>
  ));
  return (
    <Page title={t.title} hint={t.hint} actions={downloads}>
      {overview && <Work overview={overview} />}
      <Tabs
        label={t.title}
        tabs={[
          { id: "each", label: t.tabs.each, content: filtered(<Each filter={filter} />) },
          { id: "across", label: t.tabs.across, content: filtered(<Across filter={filter} />) },
          { id: "import", label: t.tabs.add, content: <Import /> },
        ]}
      />
    </Page>
  );
}

/** What waits and what it would cost, how a run is going, and who needs a person. */
function Work({ overview: { counts, running } }: { overview: Overview }): ReactNode {
  const t = useReviewStrings();
  const action = useAction();
  const left = (counts.waiting ?? 0) + (counts.failed ?? 0);
  const offersRun = left > 0 && !running;
  const estimate = useApi("GET /api/v1/reviews/estimate", offersRun ? {} : null).data;
  useEffect(() => void refresh("GET /api/v1/reviews"), [left, running]);
  const start = (
    <Button
      kind="primary"
      disabled={action.busy}
      onClick={() => action.run(() => api("POST /api/v1/reviews/run"))}
    >
      {t.start}
    </Button>
  );
  return (
    <>
      {counts.needs_person && (
        <Notice tone="danger" action={<Link href="/reviews?status=needs_person">{t.show}</Link>}>
          {t.needPerson(counts.needs_person)}
        </Notice>
      )}
      {running && <Notice>{t.working(left)}</Notice>}
      {offersRun && estimate && (
        <Notice action={start}>
          {t.waiting(left)}{" "}
          {estimate.modelCalls + estimate.pictures === 0
            ? t.free
            : t.costs(estimate.modelCalls, estimate.pictures, formatCost(estimate.cost))}
        </Notice>
      )}
      <Problem error={action.error} />
    </>
  );
}

function Each({ filter }: { filter: Filter }): ReactNode {
  const t = useReviewStrings();
  const query = usePaged("GET /api/v1/reviews", { query: filter });
  return (
    <Loaded query={query}>
      {({ reviews }) => (
        <>
          {reviews.length === 0 && <Empty icon={Star} title={t.emptyTitle} hint={t.emptyHint} />}
          <Steady rows={reviews.map(({ id }) => id)}>
            {reviews.map((review) => (
              <ReviewCard key={review.id} review={review} />
            ))}
          </Steady>
          <Pager paging={query.paging} />
        </>
      )}
    </Loaded>
  );
}
