import { fold } from "../../text/index.js";
import { isAsking } from "./emotion-cues.js";

const MAX_CHARACTERS = 2000;

/** Families of words, so that the built-in classifier reads one that its examples lack. */
const FAMILIES: Record<string, RegExp> = {
  complaining: /\bcomplain|\breport (?:a|you)|投诉|举报|反映|消协|12315/,
  "bad service": /\b(?:rude|ignor|unprofessional|disrespect|hung up)|态度|没人管|不理|虚假|欺/,
  ordering:
    /\b(?:order|book|reserv|buy|purchas|parcel|package|track|shipped|appointment|subscribe)|订|下单|购买|[想要]买|预约|快递|物流|包裹|发货|送到/,
  returning:
    /\b(?:refund|return|exchange|replace|repair|money back|invoice|receipt)|退[款货钱掉换]|[能想要]退|换货|维修|售后|发票/,
  faulty:
    /\b(?:broke|damaged|crack|defect|fault|missing|wrong|error|crash|leak|locked|stopped|charged)|(?:not|n't) (?:work|load|log|turn|fit)|坏|破|裂|漏|错|故障|少了|扣|[用登连打充]不[了上开进]/,
  greeting:
    /^\W*(?:hi|hello|hey|good (?:morning|afternoon|evening))\b|\b(?:thanks?|bye|goodbye)\b|[你您]好|[早晚]上好|在吗|谢|再见/,
  enquiring:
    /\b(?:how (?:much|many|long)|what time|do you|is there|price|policy|tell me about|to know)\b|多少|几点|有没有|价|政策|了解|咨询|介绍|推荐/,
};

/** After a change here, fit the classifier again. */
export function intentMarksOf(text: string): string[] {
  const folded = fold(text.slice(0, MAX_CHARACTERS));
  const marks = Object.keys(FAMILIES).filter((family) => FAMILIES[family]?.test(folded));
  return isAsking(text) ? [...marks, "question"] : marks;
}
