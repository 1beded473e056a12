import { readFile } from "node:fs/promises";
import { resolve } from "node:path";
import { sign } from "hono/jwt";
import { z } from "zod";
import { InputError, messageOf, ServiceError } from "../../errors.js";
import { fetchService } from "../../http.js";
import type { LearningSettings } from "./settings.js";
import type { Result } from "./types.js";

const TIME_LIMIT_MS = 60_000;
/** GA4 revises its figures for about two days; a month also mends a long outage. */
const GA4_DAYS = 30;

async function request<T>(
  service: string,
  url: string,
  init: RequestInit,
  schema: z.ZodType<T>,
): Promise<T> {
  try {
    const response = await fetchService(url, {
      ...init,
      signal: AbortSignal.timeout(TIME_LIMIT_MS),
    });
    if (!response.ok)
      throw new Error(`HTTP ${response.status}: ${(await response.text()).slice(0, 300)}`);
    return schema.parse(await response.json());
  } catch (cause) {
    const problem = `${service} could not be read: ${messageOf(cause)}`;
    throw new ServiceError("analytics_failed", problem, { retryable: true, cause });
  }
}

const serviceAccount = z.object({
  client_email: z.string(),
  private_key: z.string(),
  token_uri: z.url(),
});
const cells = z.array(z.object({ value: z.string() }));
const ga4Page = z.object({
  rows: z.array(z.object({ dimensionValues: cells, metricValues: cells })).default([]),
  rowCount: z.number().default(0),
});

async function ga4Token(file: string, now: number): Promise<string> {
  const account = await readFile(file, "utf8")
    .then((text) => serviceAccount.parse(JSON.parse(text)))
    .catch((cause) => {
      throw new InputError(
        "bad_credentials",
        `${file} is missing, or is no service account's key.`,
        {
          fix: "Download a JSON key from Google Cloud, and name it in learning.ga4.credentials.",
          cause,
        },
      );
    });
  const iat = Math.floor(now / 1000);
  const scope = "https://www.googleapis.com/auth/analytics.readonly";
  const claims = { iss: account.client_email, aud: account.token_uri, scope, iat, exp: iat + 3600 };
  const body = new URLSearchParams({
    grant_type: "urn:ietf:params:oauth:grant-type:jwt-bearer",
    assertion: await sign(claims, account.private_key, "RS256"),
  });
  const granted = z.object({ access_token: z.string() });
  return (await request("GA4", account.token_uri, { method: "POST", body }, granted)).access_token;
}

/** Arrivals by `utm_content` and day. GA4 never sees those who did not click. */
export async function readGa4(
  { property, credentials, url }: NonNullable<LearningSettings["ga4"]>,
  { dir, now }: { dir: string; now: number },
): Promise<Result[]> {
  const token = await ga4Token(resolve(dir, credentials), now);
  const headers = { authorization: `Bearer ${token}`, "content-type": "application/json" };
  const query = {
    dateRanges: [{ startDate: `${GA4_DAYS}daysAgo`, endDate: "today" }],
    dimensions: [{ name: "sessionManualAdContent" }, { name: "date" }],
    metrics: [{ name: "sessions" }, { name: "keyEvents" }, { name: "engagedSessions" }],
  };
  const results: Result[] = [];
  while (true) {
    const init = {
      method: "POST",
      headers,
      body: JSON.stringify({ ...query, offset: results.length }),
    };
    const page = await request(
      "GA4",
      `${url}/v1beta/properties/${property}:runReport`,
      init,
      ga4Page,
    );
    for (const { dimensionValues, metricValues } of page.rows) {
      const [variant = "", date = ""] = dimensionValues.map(({ value }) => value);
      const [clicks, conversions, engagements] = metricValues.map(({ value }) => Number(value));
      const day = date.replace(/(\d{4})(\d\d)(\d\d)/, "$1-$2-$3");
      results.push({ variant, start: day, end: day, clicks, conversions, engagements });
    }
    if (page.rows.length === 0 || results.length >= page.rowCount) return results;
  }
}

const counter = z.number().default(0);
const hubSpotPage = z.object({
  results: z.array(
    z.object({
      name: z.string().default(""),
      publishDate: z.string().optional(),
      stats: z
        .object({ counters: z.object({ delivered: counter, open: counter, click: counter }) })
        .optional(),
    }),
  ),
  paging: z.object({ next: z.object({ after: z.string() }).optional() }).optional(),
});

/** Each sent email's totals, under the day on which it was sent. Its name holds the variant's id. */
export async function readHubSpot({
  token,
  url,
}: NonNullable<LearningSettings["hubspot"]>): Promise<Result[]> {
  const results: Result[] = [];
  const query = new URLSearchParams({ includeStats: "true", limit: "100" });
  const init = { headers: { authorization: `Bearer ${token}` } };
  while (true) {
    const page = await request(
      "HubSpot",
      `${url}/marketing/emails/2026-03?${query}`,
      init,
      hubSpotPage,
    );
    for (const { name, publishDate, stats } of page.results) {
      if (!publishDate || !stats) continue;
      const day = publishDate.slice(0, 10);
      const { delivered, click, open } = stats.counters;
      results.push({
        variant: name,
        start: day,
        end: day,
        impressions: delivered,
        clicks: click,
        opens: open,
      });
    }
    // The cursor comes ready for an address, as in "MTAw%3D", and `query` encodes it again.
    const after = decodeURIComponent(page.paging?.next?.after ?? "");
    if (!after || after === query.get("after")) return results;
    query.set("after", after);
  }
}
