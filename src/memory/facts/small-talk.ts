import { fold } from "../../text/index.js";

const ENGLISH = `hi hello hey there good morning afternoon evening night thanks thank you very much so
  a lot ok okay yes yeah yep no nope sure great fine cool nice perfect bye goodbye see later cheers
  please how are is it going i i'm am got that's all right alright welcome to meet have day too and
  well doing lol haha sounds again for your the help`;
const CHINESE =
  /[你您]好|大家好|[早晚]上好|[上中下]午好|[早晚]安|谢谢[你您]?|多谢|感谢|非常|再见|拜拜|好的|可以|没问题|知道|明白|收到|在[吗不]在?|辛苦|不客气|没事|[好嗯哦哈嗨喂啊呀啦了的是对行吗呢]/g;

const pleasantries = new Set(ENGLISH.split(/\s+/));

/** Greetings, thanks and nods: nothing to learn from, summarise or recall. */
export function isSmallTalk(text: string): boolean {
  if (text.length > 80) return false;
  const words = fold(text)
    .replace(CHINESE, " ")
    .match(/[\p{L}\p{N}']+/gu);
  return (words ?? []).every((word) => pleasantries.has(word));
}
