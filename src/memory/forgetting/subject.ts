import { fold } from "../../text/index.js";
import { attributesIn } from "../facts/attributes.js";
import { contentTerms } from "../search/words.js";

const FORGETS =
  /\b(?:forget|delete|erase|remove|wipe|clear|scrub|pretend|(?:don't|do not|stop) (?:keep|stor|sav|remember)\w*)\b|忘[掉记了]|删[除掉了]|清[除空]|抹[掉去]|(?:别|不要)再?(?:记[住得着录]?|保?存)/g;
const ASKING =
  /\b(?:please|pls|just|(?:can|could|would|will) you|i(?: want| need| would like|'d like| wish) you(?: to|'d)?|from your (?:memory|records)|(?:what |that )?i(?:'ve)? (?:just |never )?(?:said|told you|mentioned)|(?:everything|anything|all|the conversation|about|that)\b)|请[你您]?|麻烦|[你您]?能|帮我|把|关于|我(?:之前|以前|刚才|刚刚|上次)?(?:[跟和对][你您])?(?:说|提|讲)[过到]?的?|[吧吗]|[.!?,;。]/g;
/** Words that frame a subject, as in 关于离婚的事 and "the stuff about my old job". */
const FRAME =
  /\b(?:the )?(?:stuff|things?|details?|info|information|old|new|current|previous)\b|的?(?:那件|这件)?事[情儿]?$|的?(?:信息|内容|情况|(?<!电)话)$|以前|之前|现在/g;

/** What is to be forgotten, from its name or from a whole request such as "forget my old job". */
export function subjectOf(about: string): string {
  const folded = fold(about).replaceAll("’", "'");
  const request = folded.split(/(?<=[.!?。])\s*/).find((sentence) => sentence.match(FORGETS));
  const named = request?.replace(FORGETS, " ").replace(ASKING, " ").trim() ?? folded;
  const bare = named.replace(FRAME, " ").replace(/\s+/g, " ").trim();
  return contentTerms(bare).length > 0 || attributesIn(bare).names.length > 0 ? bare : named;
}
