import { fold } from "../../../text/index.js";

/** Values that exclude each other, whichever language they were said in. */
const TOPICS: Record<string, Record<string, RegExp>> = {
  style: {
    language: /english|chinese|mandarin|[中英][文语]|[简繁]体/,
    emoji: /emoji|表情/,
    layout: /bullet|list|列表|分点/,
    tone: /formal|casual|friendly|polite|正式|随意|口语/,
    length: /./,
  },
  likes: {
    seat: /\b(?:window|aisle|middle) seats?\b|^(?:the |an? )?(?:window|aisle)$|靠窗|过道/,
    floor: /\b(?:high|low|ground|top|upper)(?:er)? floors?\b|[高低]楼?层/,
    bed: /\b(?:king|queen|twin|double)(?:[- ]sized?)? beds?\b|大床|双床/,
    pillow: /\b(?:firm|soft|hard) pillows?\b|[软硬].{0,3}枕/,
  },
  diet: { kind: /vegan|vegetarian|pescatarian|素/ },
  plan: {
    exam: /\b(?:exams?|test|finals?|midterms?)\b|考/,
    interview: /interview|面试/,
    flight: /flight|航班|飞机/,
    wedding: /wedding|婚礼/,
    surgery: /surgery|operation|手术/,
    appointment: /appointment|check-?up|体检|复诊/,
    meeting: /meeting|presentation|会议|开会|汇报/,
    trip: /trip|holiday|vacation|出差|旅[行游]/,
  },
};

/** What narrows an attribute, such as the colour in `favourite:colour`. Empty if nothing does. */
export function topicOf(attribute: string, value: string, match: RegExpExecArray): string {
  const named = match.groups?.topic;
  if (named) return named.replace("color", "colour");
  const folded = fold(value);
  return Object.entries(TOPICS[attribute] ?? {}).find(([, sign]) => sign.test(folded))?.[0] ?? "";
}
