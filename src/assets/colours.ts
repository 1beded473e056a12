// Colours are written #rrggbb, and contrast is WCAG's ratio, from 1 to 21.
export const WHITE = "#ffffff";
const NEAR_BLACK = "#111111";

/** What WCAG asks of body text, and of large text and marks. */
export const CONTRAST = { text: 4.5, large: 3 };

function channelsOf(colour: string): number[] {
  return [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));
}

export function colourOf(channels: number[]): string {
  return `#${channels.map((each) => Math.round(each).toString(16).padStart(2, "0")).join("")}`;
}

function luminanceOf(colour: string): number {
  const [red = 0, green = 0, blue = 0] = channelsOf(colour)
    .map((channel) => channel / 255)
    .map((share) => (share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

export function contrast(a: string, b: string): number {
  const luminances = [luminanceOf(a), luminanceOf(b)];
  return (Math.max(...luminances) + 0.05) / (Math.min(...luminances) + 0.05);
}

/** `share` of the way from one colour to the other. */
export function mix(from: string, to: string, share: number): string {
  const target = channelsOf(to);
  return colourOf(channelsOf(from).map((each, at) => each + ((target[at] ?? 0) - each) * share));
}

/** A neutral ink that is legible on the ground. A mid-tone leaves only pure black. */
export function inkOn(ground: string): string {
  return [WHITE, NEAR_BLACK].find((ink) => contrast(ink, ground) >= CONTRAST.text) ?? "#000000";
}

/** The colour itself if it can be read on the ground. A darkened yellow is no longer the brand's. */
export function brandInkOn(ground: string, colour: string): string {
  return contrast(colour, ground) >= CONTRAST.text ? colour : inkOn(ground);
}
