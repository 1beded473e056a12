import type { TopLevelSpec } from "vega-lite";
import { InputError } from "../errors.js";
import { FONT_FAMILY, letter, picture } from "./lettering.js";
import type { AssetsSettings } from "./settings.js";
import type { AssetBackend, ChartRequest } from "./types.js";

const MOST_POINTS = 2000;
const POINTS_DESCRIBED = 8;
const MORE_COLOURS = ["#4f9d8f", "#b8577a", "#7a7fc4", "#8a8f98"];

/** Drawn from the numbers given, so no model can bend a bar. */
export function chartBackend(settings: () => AssetsSettings): AssetBackend {
  return {
    name: "chart",
    async make(request) {
      if (request.type !== "chart") return undefined;
      checkPoints(request);
      const svg = Buffer.from(await toSvg(specOf(request, settings())));
      const chart = { kind: "chart", alt: describe(request) } as const;
      if (request.format === "svg") return { ...chart, bytes: svg, mediaType: "image/svg+xml" };
      // Setting any text registers our font with the renderer that reads the SVG.
      await letter("a", { pixels: 8, colour: "#000000" });
      return {
        ...chart,
        bytes: await (await picture(svg)).png().toBuffer(),
        mediaType: "image/png",
      };
    },
  };
}

function checkPoints({ points }: ChartRequest): void {
  if (points.length === 0 || points.length > MOST_POINTS) {
    throw new InputError(
      "bad_chart",
      `A chart needs 1 to ${MOST_POINTS} points, not ${points.length}.`,
    );
  }
  const bad = points.find(({ value }) => !Number.isFinite(value));
  if (bad) throw new InputError("bad_chart", `The value of "${bad.label}" is not a number.`);
}

function specOf(request: ChartRequest, { colour, accent }: AssetsSettings): TopLevelSpec {
  const { prompt, size, mark, points, unit } = request;
  const hasSeries = points.some(({ series }) => series !== undefined);
  const label = { field: "label", type: "ordinal", sort: null, title: null } as const;
  const value = { field: "value", type: "quantitative", title: unit ?? null } as const;
  const series = { field: "series", title: null };
  const position =
    mark === "bar"
      ? { y: label, x: value, ...(hasSeries && { yOffset: series }) }
      : {
          x: { ...label, axis: { labelAngle: 0, labelOverlap: true } },
          y: { ...value, scale: { zero: false } },
        };
  return {
    title: prompt,
    ...size,
    autosize: { type: "fit", contains: "padding" },
    padding: 24,
    data: { values: points.map((point) => ({ ...point })) },
    mark: mark === "bar" ? { type: "bar", cornerRadiusEnd: 3 } : { type: "line", point: true },
    encoding: { ...position, color: hasSeries ? series : { value: colour } },
    config: {
      font: `${FONT_FAMILY}, sans-serif`,
      view: { stroke: null },
      range: { category: [colour, accent, ...MORE_COLOURS] },
      scale: { bandPaddingInner: 0.35 },
      title: { anchor: "start", fontSize: 18, offset: 18, color: "#17191c" },
      legend: { orient: "bottom", labelFontSize: 13 },
      axis: { labelFontSize: 13, labelColor: "#4a5058", titleColor: "#4a5058", labelPadding: 8 },
      axisDiscrete: { ticks: false, domain: false, labelLimit: 240 },
      axisQuantitative: { ticks: false, domain: false, gridColor: "#e6e8eb", tickCount: 5 },
    },
  };
}

async function toSvg(spec: TopLevelSpec): Promise<string> {
  const [vega, { compile }] = await Promise.all([import("vega"), import("vega-lite")]);
  // With no canvas Vega takes every character to be as wide as a Latin one, and clips Chinese labels.
  const { textMetrics } = vega as unknown as { textMetrics: { width: typeof textWidth } };
  textMetrics.width = textWidth;
  const view = new vega.View(vega.parse(compile(spec).spec), { renderer: "none" });
  return view.toSVG().finally(() => view.finalize());
}

function textWidth(item: { fontSize?: number }, text: unknown): number {
  const characters = [...String(text ?? "")];
  const ems = characters.reduce((sum, character) => sum + (character > "\u2e7f" ? 1 : 0.6), 0);
  return ems * (item.fontSize ?? 11);
}

function describe({ prompt, points }: ChartRequest): string {
  const listed = points.slice(0, POINTS_DESCRIBED).map(({ label, value }) => `${label} ${value}`);
  return `${prompt}: ${listed.join(", ")}${points.length > POINTS_DESCRIBED ? ", …" : ""}`;
}
