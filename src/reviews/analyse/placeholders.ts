import { fold } from "../../text/index.js";

/** What platforms and forms write in the place of a review. Punctuation and spaces are removed first. */
const PLACEHOLDER = new RegExp(
  `^(?:${[
    "n?a|nil|null|none|undefined|nan|blank|empty|ratingonly|starsonly",
    "no(?:written)?(?:comment|review|text|content|feedback)s?(?:text)?(?:(?:was)?(?:provided|left|given|available|added))?",
    "therearenocommentsavailableforthisreview",
    "(?:the|this)?(?:user|guest|customer|buyer|reviewer)(?:didnt|didnot|hasnt|hasnot)(?:write|written|leave|left|add|provide)(?:an?|any)?(?:written)?(?:review|comment|feedback|text)s?(?:andhasleftjustarating)?",
    "(?:the|this)?(?:user|guest|customer|buyer|reviewer)(?:only)?left(?:no(?:comment|review|text)s?|(?:only|just)?arating(?:only)?)",
    "[此该]?(?:用户|买家|顾客|客人|评价方)(?:暂时?|并|还)?(?:没有?|未)(?:及时|主动)?(?:填写|做出|作出|留下|发表|进行)?(?:任何|文字)?(?:评价|评论)(?:内容)?",
    "(?:系统)?(?:默认|自动)(?:给出)?(?:好评|评价)",
    "暂?无(?:文字)?(?:评价|评论|内容)*",
  ].join("|")}){0,2}$`,
);
const LONGEST = 120;

/** Also true of a text that is only punctuation. An emoji is an opinion. */
export function isPlaceholder(text: string): boolean {
  if (text.length > LONGEST) return false;
  return PLACEHOLDER.test(fold(text).replace(/[^\p{L}\p{N}\p{Extended_Pictographic}]/gu, ""));
}
