import { createRequire } from "node:module";

type Convert = (text: string) => string;
type Scripts = { from: string; to: string };

const HAN = /\p{Script=Han}/u;
const EACH_HAN = /\p{Script=Han}/gu;

/** OpenCC keeps these, since both scripts use them, but 活著 must match 活着. */
const VARIANTS: Record<string, string> = { 著: "着", 妳: "你", 牠: "它" };
const IN_BOTH_SCRIPTS = new Set("著乾瞭藉徵於夥");
const TRADITIONAL_SHARE = 0.08;

const load: (bundle: string) => { Converter(scripts: Scripts): Convert } = createRequire(
  import.meta.url,
);

/** The tables take a while to load, and an English workspace never needs them. */
function lazyConverter(bundle: string, options: Scripts): Convert {
  let convert: Convert | undefined;
  return (text) => {
    if (!HAN.test(text)) return text;
    convert ??= load(bundle).Converter(options);
    return convert(text);
  };
}

export const toSimplified: Convert = lazyConverter("opencc-js/t2cn", { from: "t", to: "cn" });

export const toTraditional: Convert = lazyConverter("opencc-js/cn2t", { from: "cn", to: "tw" });

const simplifiedCharacters = new Map<string, string>();

/** Converts one character at a time, so the result never depends on a character's neighbours. */
export function simplifyCharacters(text: string): string {
  return text.replace(EACH_HAN, (character) => {
    let simplified = simplifiedCharacters.get(character);
    if (simplified === undefined) {
      // A few characters simplify in two steps.
      simplified = VARIANTS[character] ?? toSimplified(toSimplified(character));
      simplifiedCharacters.set(character, simplified);
    }
    return simplified;
  });
}

/** False for a text that is written the same in both scripts. */
export function isTraditional(text: string): boolean {
  const characters = text.match(EACH_HAN) ?? [];
  const traditional = characters.filter(
    (character) => !IN_BOTH_SCRIPTS.has(character) && simplifyCharacters(character) !== character,
  );
  return traditional.length > characters.length * TRADITIONAL_SHARE;
}
