import { Pencil } from "lucide-react";
import type { ReactNode } from "react";
import { api, type Result } from "../../api/index.js";
import { formatNumber } from "../../format.js";
import { language } from "../../i18n.js";
import {
  Badge,
  Card,
  Checkbox,
  DialogButton,
  Field,
  FormDialog,
  Select,
  Table,
  type Values,
} from "../../kit/index.js";
import { useThemeStrings } from "./theme-strings.js";

type Insights = Result<"GET /api/v1/reviews/insights">;
type Theme = Insights["topics"][number];

const SHOWN = { quotes: 2, products: 2, months: 12 };

function ThemeName({ theme }: { theme: Theme }): ReactNode {
  const t = useThemeStrings();
  return (
    <>
      <strong className="wrap">{theme.names[language.use()]}</strong>{" "}
      {theme.rising && <Badge tone="warning">{t.rising}</Badge>}
    </>
  );
}

export function Advice({
  insights,
  advice,
}: {
  insights: Insights;
  advice: "fix" | "advertise";
}): ReactNode {
  const t = useThemeStrings();
  const isChinese = language.use() === "zh";
  const isForeign = (quote: string) => Number(/\p{Script=Han}/u.test(quote) !== isChinese);
  const advised = insights.topics.filter((theme) => theme.advice === advice);
  return (
    <Card title={t[advice]}>
      {advised.length === 0 && <p className="muted">{t.noAdvice}</p>}
      {advised.map((theme) => (
        <div key={theme.id} className="stack tight">
          <p>
            <ThemeName theme={theme} />
            <br />
            <span className="muted small">
              {t.inReviews(theme.reviews)}
              {theme.rising && ` · ${t.risen(theme.rising.recent, theme.rising.before)}`}
            </span>
          </p>
          {[...theme.praise, ...theme.complaints]
            .sort((a, b) => isForeign(a) - isForeign(b))
            .slice(0, SHOWN.quotes)
            .map((quote) => (
              <q key={quote} className="review-quote small wrap">
                {quote}
              </q>
            ))}
        </div>
      ))}
    </Card>
  );
}

function Columns({ theme, insights }: { theme: Theme; insights: Insights }): ReactNode {
  const peak = Math.max(
    1,
    ...insights.topics.flatMap(({ trend }) => trend.map(({ reviews }) => reviews)),
  );
  const months = insights.trend.slice(-SHOWN.months).map(({ month }) => ({
    month,
    count: theme.trend.find((one) => one.month === month)?.reviews ?? 0,
  }));
  const label = months.map(({ month, count }) => `${month}: ${count}`).join(", ");
  if (months.length < 2) return "–";
  return (
    <span className={`review-columns ${theme.side}`} role="img" aria-label={label} title={label}>
      {months.map(({ month, count }) => (
        <i key={month} style={{ height: `${(100 * count) / peak}%` }} />
      ))}
    </span>
  );
}

export function ThemeTable({
  insights,
  side,
}: {
  insights: Insights;
  side: Theme["side"];
}): ReactNode {
  const t = useThemeStrings();
  const chosen = language.use();
  const themes = insights.topics.filter((theme) => theme.side === side);
  if (themes.length === 0) return null;
  const products = ({ scopes }: Theme): string =>
    scopes
      .slice(0, SHOWN.products)
      .map(({ scope, reviews }) => `${scope} (${reviews})`)
      .join(", ");
  return (
    <Card title={t.sides[side]}>
      <Table
        label={t.sides[side]}
        rows={themes}
        rowKey={({ id }) => id}
        columns={[
          { title: t.theme, cell: (theme) => <ThemeName theme={theme} /> },
          { title: t.reviews, cell: ({ reviews }) => formatNumber(reviews) },
          {
            title: t.byMonth,
            minor: true,
            cell: (theme) => <Columns theme={theme} insights={insights} />,
          },
          { title: t.byProduct, minor: true, cell: (theme) => products(theme) || "–" },
          {
            title: t.change,
            cell: (theme) => (
              <DialogButton
                iconOnly
                kind="quiet"
                icon={Pencil}
                label={t.changeOne(theme.names[chosen])}
              >
                {(close) => <ThemeEditor theme={theme} all={themes} onClose={close} />}
              </DialogButton>
            ),
          },
        ]}
      />
    </Card>
  );
}

function ThemeEditor({
  theme,
  all,
  onClose,
}: {
  theme: Theme;
  all: Theme[];
  onClose(): void;
}): ReactNode {
  const t = useThemeStrings();
  const chosen = language.use();
  const others = all
    .filter(({ id }) => id !== theme.id)
    .map(({ id, names }) => [id, names[chosen]]);
  function save(value: Values): Promise<unknown> {
    const names = { en: value("en"), zh: value("zh") };
    const isRenamed = names.en !== theme.names.en || names.zh !== theme.names.zh;
    return api("PATCH /api/v1/reviews/themes/{id}", {
      params: { id: theme.id },
      body: {
        names: isRenamed ? names : undefined,
        mergeInto: value("mergeInto") || undefined,
        separate: value("separate") !== "",
      },
    });
  }
  return (
    <FormDialog title={t.changeTitle} submit={t.save} onSubmit={save} onClose={onClose}>
      {[...theme.praise, ...theme.complaints].map((quote) => (
        <q key={quote} className="review-quote small wrap">
          {quote}
        </q>
      ))}
      <Field label={t.nameEn} name="en" maxLength={60} defaultValue={theme.names.en} />
      <Field label={t.nameZh} name="zh" maxLength={60} defaultValue={theme.names.zh} />
      <Select
        label={t.mergeInto}
        name="mergeInto"
        options={{ "": t.keepApart, ...Object.fromEntries(others) }}
      />
      {theme.merged > 0 && <Checkbox label={t.separate(theme.merged)} name="separate" />}
      <p className="muted small">{t.lasts}</p>
    </FormDialog>
  );
}
