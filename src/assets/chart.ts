import type { TopLevelSpec } from "vega-lite";
import { InputError } from "../errors.js";
import { findMentions } from "../text/index.js";
import { FONT_FAMILY, letter, picture } from "./lettering.js";
import type { AssetsSettings } from "./settings.js";
import type { AssetBackend, ChartRequest } from "./types.js";

const MOST_POINTS = 2000;
const POINTS_DESCRIBED = 8;
const MORE_COLOURS = ["#4f9d8f", "#b8577a", "#7a7fc4", "#8a8f98"];
/** Pixels that the padding, the title and an axis take from the bars. */
const AXIS_ROOM = 130;

const TEXT = { fontSize: 13 };
const ABOVE = { baseline: "bottom", dy: -4 } as const;
const BESIDE = { align: "left", dx: 5 } as const;
const LABEL = { field: "label", type: "ordinal", sort: null, title: null } as const;
const VALUE = { field: "value", type: "quantitative" } as const;
const SERIES = { field: "series", title: null };

type Layers = Pick<Extract<TopLevelSpec, { layer: unknown }>, "layer">;
type Colouring = typeof SERIES | { value: string };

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
  const { prompt, size, mark, points } = request;
  const hasSeries = points.some(({ series }) => series !== undefined);
  const color = hasSeries ? SERIES : { value: colour };
  return {
    title: prompt,
    ...size,
    autosize: { type: "fit", contains: "padding" },
    padding: 24,
    data: { values: points.map((point) => ({ ...point, written: written(point.value) })) },
    ...(mark === "bar" ? bars(request, color) : line(request, color)),
    config: {
      font: `${FONT_FAMILY}, sans-serif`,
      view: { stroke: null },
      range: { category: [colour, accent, ...MORE_COLOURS] },
      scale: { bandPaddingInner: 0.35 },
      title: { anchor: "start", fontSize: 18, offset: 18, color: "#17191c" },
      legend: { orient: "bottom", labelFontSize: 13 },
      axis: { labelFontSize: 13, labelColor: "#4a5058", titleColor: "#4a5058", labelPadding: 8 },
      axisY: { titleAngle: 0, titleAlign: "left", titleX: 0, titleY: -14 },
      axisDiscrete: { ticks: false, domain: false, labelLimit: 240 },
      axisQuantitative: { ticks: false, domain: false, gridColor: "#e6e8eb", tickCount: 5 },
    },
  };
}

function line({ unit }: ChartRequest, color: Colouring): Layers {
  const x = { ...LABEL, axis: { labelAngle: 0, labelOverlap: true } };
  const y = { ...VALUE, title: unit ?? null, scale: { zero: false } };
  return { layer: [{ mark: { type: "line", point: true }, encoding: { x, y, color } }] };
}

/** Bars stand upright where their labels fit under them or are periods, and otherwise lie flat. */
function bars({ points, size, unit }: ChartRequest, color: Colouring): Layers {
  const labels = [...new Set(points.map(({ label }) => label))];
  const groups = new Set(points.map(({ series }) => series)).size;
  const column = (size.width - AXIS_ROOM) / labels.length;
  const labelsFit = labels.every((label) => textWidth(TEXT, label) <= column);
  const isUpright = labelsFit || labels.every(isPeriod);
  const value = { ...VALUE, title: unit ?? null };
  const axis = { labelAngle: labelsFit ? 0 : -45, labelOverlap: true };
  const position = isUpright
    ? { x: { ...LABEL, axis }, y: value, ...(groups > 1 && { xOffset: SERIES }) }
    : { y: LABEL, x: value, ...(groups > 1 && { yOffset: SERIES }) };

  const valuesFit = isUpright
    ? points.every(({ value }) => textWidth(TEXT, written(value)) <= column / groups)
    : (size.height - AXIS_ROOM) / labels.length / groups >= TEXT.fontSize;
  // A negative bar's value stands at the zero line, clear of the axis labels.
  const atEnd = { field: "end", type: "quantitative" } as const;
  const values: Layers["layer"][number] = {
    transform: [{ calculate: "max(datum.value, 0)", as: "end" }],
    mark: { type: "text", ...TEXT, color: "#17191c", ...(isUpright ? ABOVE : BESIDE) },
    encoding: {
      ...position,
      [isUpright ? "y" : "x"]: { ...value, ...atEnd },
      text: { field: "written" },
    },
  };
  const bar = { type: "bar", cornerRadiusEnd: 3 } as const;
  return {
    layer: [{ mark: bar, encoding: { ...position, color } }, ...(valuesFit ? [values] : [])],
  };
}

function written(value: number): string {
  const isSmall = Math.abs(value) < 1;
  return value.toLocaleString(
    "en",
    isSmall ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 2 },
  );
}

/** "2026-09", "9月", "September" or "September 2026". A month's name is read only with a year. */
function isPeriod(label: string): boolean {
  return (
    /^\d[\d\s/年月日-]*$/.test(label) ||
    [label, `${label} 2000`].flatMap(findMentions).some(({ type }) => type === "date")
  );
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
