import { writeCsv } from "../../files/index.js";
import { textOf, textsOf } from "../copy.js";
import type { Version } from "./version.js";

type Row = Record<string, string>;

const numbered = (column: string, texts: string[]): Row =>
  Object.fromEntries(texts.map((text, index) => [`${column} ${index + 1}`, text]));

/** A row an ad, paused, under the English headers that Google Ads Editor knows. */
export async function googleAdsCsv(versions: Version[]): Promise<string | undefined> {
  const rows = versions.filter(({ channel }) => channel.format.startsWith("google")).map(rowOf);
  if (rows.length === 0) return undefined;
  const header = [...new Set(rows.flatMap(Object.keys))];
  const cells = rows.map((row) => header.map((column) => row[column]));
  let csv = "";
  for await (const line of writeCsv(header, cells)) csv += line;
  return csv;
}

function rowOf({ piece, channel, variant, lines, link }: Version): Row {
  const isSearch = channel.format === "google-search";
  return {
    Campaign: `${piece.campaign}-${channel.name}-${piece.language}`,
    "Campaign type": isSearch ? "Search" : "Display",
    "Ad group": piece.id,
    "Ad type": isSearch ? "Responsive search ad" : "Responsive display ad",
    Status: "Paused",
    Labels: variant.id,
    "Final URL": link,
    ...numbered("Headline", textsOf(lines, "headlines")),
    ...numbered("Description", textsOf(lines, "descriptions")),
    ...numbered("Path", textsOf(lines, "paths")),
    ...(!isSearch && {
      "Long headline": textOf(lines, "longHeadline"),
      "Business name": textOf(lines, "businessName"),
    }),
  };
}
