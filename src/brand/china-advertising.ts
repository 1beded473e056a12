import { foldMapped, type Range, rangeOf, withoutOverlaps } from "../text/index.js";
import type { Level } from "./types.js";

export interface AbsoluteClaim extends Range {
  level: Exclude<Level, "warn">;
  instruction: string;
}

const MARKET =
  "(?:全网|全国|全球|全世界|世界|中国|亚洲|国内|国际|业内|业界|行业|全行业|同类|全城|全市|全省|史上)";

/** Article 9(3) of the Advertising Law bans superlatives. Bare 最 and 第一 are ordinary words. */
const SUPERLATIVE = new RegExp(
  [
    "最(?:高级|佳|优质?(?!先)|先进|顶尖|顶级|强大?|棒|完美|便宜|实惠|划算|专业|权威|安全|有效|奢华|豪华|舒适|时尚|正宗|极致)",
    "最好(?:的|吃|喝|用|看|玩|(?![\\p{L}\\p{N}]))",
    "最低价|最新(?:科技|技术|科学)",
    `${MARKET}最(?![近后终初])\\p{L}`,
    "国家级|世界级|宇宙级|顶级|顶尖|极品|第一品牌|首选(?!项)|绝无仅有|独一无二|史无前例|前无古人|无与伦比|万能|天下第一|王牌",
  ].join("|"),
  "gu",
);

/** Ranks and firsts are facts, which Article 11 allows if they are true and name their source. */
const RANK = new RegExp(
  [
    `(?:${MARKET}|销量|销售额|排名|口碑|人气|市场份额|占有率)第[一1](?![次时步天批期季])`,
    `${MARKET}(?:领先|首[家个款创发])`,
    "销[量售]冠军|遥遥领先|领导品牌|唯一(?![的]?(?:标识|编号|需要|要求|要做))|独家|首创|最(?:畅销|受欢迎|热销)",
    "(?<![a-z])(?:no\\.? ?1|top ?1)(?!\\d)",
  ].join("|"),
  "gu",
);

/** What the regulator's guide of 2023 exempts: tips on use, aspirations and one's own range. */
const EXEMPT_AFTER =
  /^的?(?:食用|饮用|使用|赏味|保存|储存|贮存|存放|冲泡|观赏|观看|游览|拍摄|施工|睡眠)?(?:期|日期|时间|温度|水温|季节|距离|方法|方式)|^的?(?:食用|饮用|赏味)|^的?是[在先提]/;
const EXEMPT_BEFORE =
  /(?:致力于?|力求|力争|追求|努力|争做|立志|愿景是|目标是|本店|本品牌|本系列|本公司|我们店|我店)[^,。;!?\n]{0,8}$/;
/** An official grade or an award is allowed if it was really given. */
const TITLE_AFTER =
  /^[^,。;!?\n]{0,8}(?:奖|称号|非遗|非物质文化遗产|保护区|景区|风景名胜|度假区|高新|示范|实验室)/;
const LIMITED_BEFORE = /(?:据|根据|来源|\d{4}年)[^。;!?\n]{0,30}$/;

const REMOVE =
  "China's Advertising Law bans absolute terms. Say what is specific and true instead.";
const PROVE =
  "China's Advertising Law allows this only with proof. Name its source, time and place, or remove it.";

/** Claims that are blocked or need evidence. Whatever is not returned is allowed. */
export function findAbsoluteClaims(text: string): AbsoluteClaim[] {
  const { text: folded, original } = foldMapped(text);
  const superlatives = [...folded.matchAll(SUPERLATIVE)].map(rangeOf).flatMap(({ start, end }) => {
    const before = folded.slice(Math.max(0, start - 40), start);
    const after = folded.slice(end, end + 16);
    const namesMarket = new RegExp(MARKET).test(folded.slice(Math.max(0, start - 2), end));
    if (EXEMPT_AFTER.test(after) || (EXEMPT_BEFORE.test(before) && !namesMarket)) return [];
    const isFact = TITLE_AFTER.test(after) || (namesMarket && LIMITED_BEFORE.test(before));
    return [{ start, end, isFact }];
  });
  const ranks = [...folded.matchAll(RANK)].map((match) => ({ ...rangeOf(match), isFact: true }));
  return withoutOverlaps([...superlatives, ...ranks]).map(({ start, end, isFact }) => ({
    ...original(start, end),
    level: isFact ? "evidence" : "block",
    instruction: isFact ? PROVE : REMOVE,
  }));
}
