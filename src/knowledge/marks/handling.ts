import { fold } from "../../text/index.js";

const anyOf = (...patterns: string[]): string => `(?:${patterns.join("|")})`;

const ITSELF =
  "(?:it|this|(?:this|these|the) (?:document|file|page|deck|slides?|memo|sheet|list|report|information|contents?|notes|prices|rates|figures))";
const NEVER =
  "(?:do not|don['’]?t|never|not(?: to(?: be)?| for)?|(?:must|should|may) (?:not|never)(?: be)?)";
const SPREAD = "(?:distribut|circulat|forward)\\w*";
const TELL = anyOf(SPREAD, "(?:shar|disclos|show|send|sent|giv|releas|pass|cop|discuss)\\w*");
const OUTSIDERS = anyOf(
  "(?:(?:with|to|for) )(?:any |our |the |an? )?(?:customers?|clients?|guests?|tenants?|students?|patients?|buyers?|outsiders?|public|(?:third|external|outside) part(?:y|ies))(?: (?:or|and) .+)?",
  "(?:(?:with|to) anyone )?outside(?: (?:of )?(?:the|our) \\w+)?",
  "externally|publicly",
);
const ENGLISH = `(?:please )?(?:${ITSELF} (?:is |are )?)?${NEVER} ${anyOf(
  `(?:${TELL} or )?${TELL}(?: ${ITSELF})? ${OUTSIDERS}`,
  `(?:${TELL} or )?${SPREAD}(?: or ${TELL})?(?: ${ITSELF})?`,
  "(?:for )?(?:customers?|clients?|external)(?: (?:use|eyes|facing|distribution))?",
)}`;

const ITSELF_ZH = "(?:[本此该](?:文件|文档|资料|表格?|手册|页|内容)|以[上下]内容)";
const TELL_ZH =
  "(?:转发|发送|分享|透露|泄露|提供|展示|出示|告知|告诉|公开|披露|传播|发布|外传|发|传)";
const OUTSIDERS_ZH = "(?:任何)?(?:客户|顾客|客人|外人|外部(?:人员)?|第三方|公司以?外(?:人员)?)";
const CHINESE = `${ITSELF_ZH}?请?(?:切?勿|不要|不得|不可|严禁|禁止|不)(?:[将把]${ITSELF_ZH})?${anyOf(
  `${TELL_ZH}[给至予]?${OUTSIDERS_ZH}`,
  `[向对与跟给]${OUTSIDERS_ZH}(?:${TELL_ZH}|看)`,
  `对外${TELL_ZH}?|外[传泄发]`,
)}`;

/** What must not be shared is the document, or is left unsaid. "Your password" is neither. */
const BAN = new RegExp(`^${anyOf(ENGLISH, CHINESE)}$`);
const TO_THE_CUSTOMER = /\byour\b|[您你]的/;
const CLAUSE_END = /[,.:;!。、|()[\]【】·–—\t]|\s-+\s/;
const LONGEST_LINE = 120;

/** "Please do not share with clients", 请勿转发给客户. */
export function forbidsSharing(line: string): boolean {
  if (line.length > LONGEST_LINE) return false;
  const text = fold(line);
  const clauses = text.split(CLAUSE_END).map((clause) => clause.replace(/[\s*-]+/g, " ").trim());
  return !TO_THE_CUSTOMER.test(text) && clauses.some((clause) => BAN.test(clause));
}

const CUSTOMERS_AFFAIRS =
  /\b(?:your?|[ei]nquir(?:y|ies)|calls?|consultations?|conversations?|sessions?|applications?|complaints?|feedback|responses|personal \w+)\b.*\b(?:is|are|be|remains?|stays?|as)\b.*confidential|(?:您|咨询|查询|来电|个人).*[为作属].*机密/;

/** "All enquiries are treated as confidential" is a promise about what the customer says. */
export const promisesDiscretion = (text: string): boolean => CUSTOMERS_AFFAIRS.test(fold(text));
