import type { ReactNode } from "react";
import { formatDay } from "../../format.js";
import { labelOf } from "../../i18n.js";
import { Badge, type Tone } from "../../kit/index.js";
import { useCampaignStrings } from "./strings.js";
import type { Campaign, Channel, Fault, Piece } from "./types.js";

type Status = Campaign["status"] | Piece["status"];

const TONES: Record<Status, Tone> = {
  researching: "info",
  writing: "info",
  planned: "neutral",
  awaiting_plan: "warning",
  awaiting_export: "warning",
  written: "good",
  ready: "good",
  blocked: "danger",
  refused: "danger",
  failed: "danger",
};

export function StatusBadge({ status }: { status: Status }): ReactNode {
  return <Badge tone={TONES[status]}>{useCampaignStrings().statuses[status]}</Badge>;
}

export function useChannelTitle(channels: Channel[]): (name: string) => string {
  const t = useCampaignStrings();
  const titles = Object.fromEntries(channels.map(({ name, title }) => [name, title]));
  return (name) => labelOf({ ...titles, ...t.channels }, name);
}

/** Such as "A: subject". */
export function usePlaceName(): (slot: Fault["slot"]) => string {
  const t = useCampaignStrings();
  return (slot) => {
    if (!slot) return "";
    const field = labelOf(t.words, slot.field);
    return slot.part === "shared" ? field : `${slot.part.toUpperCase()}: ${field}`;
  };
}

/** A text with each stretch that the editor objects to marked. */
export function Marked({ text, faults }: { text: string; faults: Fault[] }): ReactNode {
  const cuts = [...new Set([0, text.length, ...faults.flatMap(({ start, end }) => [start, end])])];
  return cuts
    .sort((a, b) => a - b)
    .map((from, index) => {
      const stretch = text.slice(from, cuts[index + 1]);
      const over = faults.filter(({ start, end }) => start <= from && from < end);
      if (over.length === 0) return stretch;
      const tone = over.every(({ level }) => level === "warn") ? "warning" : "danger";
      return (
        <mark
          key={from}
          className={`tone-${tone}`}
          title={over.map((each) => each.instruction).join("\n")}
        >
          {stretch}
        </mark>
      );
    });
}

export function usePieceTitle(channels: Channel[]): (piece: Piece) => string {
  const t = useCampaignStrings();
  const titleOf = useChannelTitle(channels);
  return ({ channel, language, date }) =>
    `${titleOf(channel)} · ${t.languages[language]} · ${formatDay(date)}`;
}
