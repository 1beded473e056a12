import { DAY_MS } from "../durations.js";
import type { Language } from "../text/index.js";
import { VOCABULARY } from "./attributes.js";
import { type Channel, channelNamed } from "./channels/channel.js";
import { PARTS, variantId } from "./copy.js";
import type { CampaignsDeps } from "./deps.js";
import { ATTRIBUTES, type Attribute, type AttributeOptions } from "./learning/index.js";
import type { CampaignRecord, Piece } from "./types.js";

interface Entry {
  channel: Channel;
  language: Language;
  step: number;
  day: number;
  purpose: string;
}

/** A dated piece for each channel, step and language, with variants drawn by what has worked. */
export async function planCalendar(
  deps: CampaignsDeps,
  campaign: CampaignRecord,
): Promise<Piece[]> {
  const pieces: Piece[] = [];
  for (const name of campaign.brief.channels) {
    const channel = channelNamed(deps.channels(), name);
    const guidance = await deps.learning.guidance(name);
    for (const entry of entriesOf(campaign, channel)) {
      const id = `${name}-${entry.step}-${entry.language}`;
      const drawn = await drawAttributes(deps, channel, optionsFor(campaign, entry));
      pieces.push({
        id,
        campaign: campaign.id,
        channel: name,
        language: entry.language,
        date: daysAfter(campaign.brief.launch, entry.day),
        purpose: entry.purpose,
        variants: drawn.map((attributes, index) => {
          const part = PARTS.charAt(index);
          return { id: variantId(campaign.id, id, part), part, attributes };
        }),
        guidance,
        status: "planned",
        stages: {},
        revisions: [],
        roundStart: 0,
        current: 0,
        pictures: [],
        notices: [],
      });
    }
  }
  return pieces;
}

export function daysAfter(date: string, days: number): string {
  return new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10);
}

function entriesOf({ brief, single }: CampaignRecord, channel: Channel): Entry[] {
  const steps = channel.schedule.map((entry, index) => ({ ...entry, step: index + 1 }));
  const entries = brief.languages
    .filter((language) => channel.languages.includes(language))
    .flatMap((language) => steps.map((entry) => ({ ...entry, channel, language })));
  return single ? entries.sort((a, b) => Math.abs(a.day) - Math.abs(b.day)).slice(0, 1) : entries;
}

/** Leaves out what the piece has no place for, and angles that there is nothing to support. */
function optionsFor({ brief, facts }: CampaignRecord, entry: Entry): AttributeOptions {
  const { fields, pictures } = entry.channel;
  const praised = facts.some(
    ({ kind, language }) => kind === "review" && language === entry.language,
  );
  const unsupported = [!brief.offer && "offer", !praised && "praise"];
  const fits: Partial<Record<Attribute, boolean>> = {
    subjectPattern: "subject" in fields || "title" in fields,
    format: Object.values(fields).some(({ text }) => text !== "line"),
    pictureStyle: pictures.length > 0,
  };
  return Object.fromEntries(
    ATTRIBUTES.filter((attribute) => fits[attribute] ?? true).map((attribute) => [
      attribute,
      Object.keys(VOCABULARY[attribute]).filter((value) => !unsupported.includes(value)),
    ]),
  );
}

/** Variants differ only in what the channel tests, so that a result can be laid at its door. */
async function drawAttributes(
  { learning }: CampaignsDeps,
  { name, tests, variants }: Channel,
  options: AttributeOptions,
): Promise<Piece["variants"][number]["attributes"][]> {
  const [common] = await learning.choose(name, options, 1);
  const tested = Object.fromEntries(tests.map((attribute) => [attribute, options[attribute]]));
  return (await learning.choose(name, tested, variants)).map((own) => ({ ...common, ...own }));
}
