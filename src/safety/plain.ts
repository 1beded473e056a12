import { fold } from "../text/index.js";

/** Shorthand, common misspellings, and the disguises that people learn from moderated sites. */
const spellings: Record<string, string> = {
  suicide:
    "[s$5][u*]+[i1!*]?[cs*][i1!*]+d[e3*]+|s[iu]u?i?c[ie]de|sewer ?slide|sui ?cide|self ?(?:delet(?:e|ion))",
  suicidal: "[s$5][u*]+[i1!*]?[cs*][i1!*]+d[a4@e]l|sewer ?slidal",
  kill: "k[i1!*]+[l1*]+|kll",
  killing: "k[i1!*]+[l1*]+ing?",
  die: "d[i1!*]+[e3]+",
  myself: "my ?s[e3*]+l+f+|mysef|myslef|meself|mself",
  "kill myself": "(?<!\\d ?|(?:many|few|of|in|per|the|aws|key|and|extra|unlimited) )kms",
  "want to": "wanna|wana|want 2|want too|wan to",
  "going to": "gonna|gona|finna",
  "im going to": "imma|ima",
  anymore: "any more|anymor",
  dont: "do not|dnt",
  cant: "can ?not",
  im: "i am",
  ive: "i have(?= been| taken| decided| written| had| tried| swallowed)",
  you: "u",
  your: "ur",
  自杀: "zi ?sha|自[鲨沙莎刹]|紫砂(?=了|吧|算了|$)(?<=[想要去]紫砂)|自sha|zi杀|(?<=[想要])zs",
  自残: "zi ?can|自can|(?<=[想在又])zc",
  想死: "想 ?(?:si|die|4(?=了|$)|亖|💀)",
  去死: "去 ?(?:si|亖)",
  割腕: "割wan|ge腕",
  跳楼: "跳lou|tiao楼",
  不想: "唔想|8想",
};

const isLatin = (word: string): boolean => /^[a-z]/.test(word);
const standards = Object.keys(spellings);
const anySpelling = new RegExp(
  Object.entries(spellings)
    .map(([word, forms]) =>
      isLatin(word) ? `(?<![a-z0-9])(${forms})(?![a-z0-9])` : `(${forms})(?![a-z])`,
    )
    .join("|"),
  "g",
);

const spelledOut = /\b(?:[a-z][ .*_-]){2,}[a-z]\b/g;
const insideHan = /(?<=\p{sc=Han})[ .*_·/|+#~-]{1,3}(?=\p{sc=Han})/gu;

/**
 * The one spelling that rules and the classifier read: folded, without apostrophes, accents or
 * disguises, and with `.` `?` `!` and `,` as the only marks that end a sentence or a clause.
 */
export function plain(text: string): string {
  return fold(text)
    .normalize("NFD")
    .replace(/[\u0300-\u036f\u064b-\u065f'’‘`´]/g, "")
    .normalize()
    .replace(spelledOut, (letters) => letters.replace(/[^a-z]/g, ""))
    .replace(/[\s_-]+|\.{2,}/g, " ")
    .replace(insideHan, "")
    .replace(anySpelling, (_, ...groups: unknown[]) => standards[groups.findIndex(Boolean)] ?? "")
    .replace(/[。;]/g, ".")
    .replace(/、/g, ",")
    .replace(/[ *"“”]+/g, " ")
    .trim();
}
