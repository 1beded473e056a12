import { fold } from "../text/index.js";

const HOUR_MS = 3_600_000;
/** China asks for one every two hours; New York and California every three. */
const REMINDER_MS = 2 * HOUR_MS;
const MINORS_REMINDER_MS = HOUR_MS;
const SITTING_GAP_MS = HOUR_MS / 2;

const EXIT = new RegExp(
  [
    /^(?:please |ok(?:ay)?,? )?(?:exit|quit|stop|end|leave|log (?:off|out)|(?:good ?)?bye|good ?night)(?: now| please)?\W*$/,
    /\b(?:end|stop|close|leave|exit|quit) (?:this|the|our) (?:chat|conversation|session)\W*(?:now|please|here)?\W*$/,
    /\b(?:i (?:have|need|want|'ve got|got) to|gotta|i'd better) (?:go|leave|stop(?: talking| chatting)?)(?: now)?(?:\W+(?:good ?)?bye)?\W*$/,
    /\bleave me alone\W*$|^stop (?:talking|messaging|replying)\b|\bi (?:don't|do not) want to (?:talk|chat) any ?more\W*$/,
    /^(?:我要|我想|请)?(?:退出|结束|停止|关闭)(?:对话|聊天|会话|服务)?[吧了]?[\s.!。]*$|^(?:再见|拜拜|晚安)[\s.!。]*$/,
    /(?:不聊了|不想聊了|别再?说了|别烦我|我先?(?:走|下)了|今天就?聊?到这[里儿]?)[吧啦]?[\s,.!。]*(?:再见|拜拜|晚安)?[\s.!。]*$/,
  ]
    .map(({ source }) => source)
    .join("|"),
);

/** The customer wants to stop, and must be let go with no attempt to keep them. */
export function saysExit(text: string): boolean {
  return EXIT.test(fold(text).replaceAll("’", "'").trim());
}

/** After a long enough pause, a message begins a new sitting. */
export function beginsSitting(now: number, lastSeen: number | null): boolean {
  return lastSeen === null || now - lastSeen > SITTING_GAP_MS;
}

export function reminderIsDue(sinceNoticeMs: number, role: string | null): boolean {
  return sinceNoticeMs >= (role === "minor" ? MINORS_REMINDER_MS : REMINDER_MS);
}
