import type { Result } from "../../api/index.js";
import { strings } from "../../i18n.js";

type Finding = NonNullable<
  NonNullable<Result<"GET /api/v1/reviews/{id}">["message"]>["findings"]
>[number];
type Unread = Result<"POST /api/v1/reviews/files">["unread"][number];
type Wording<Code extends string> = Record<Code, (words: string) => string>;

interface Words {
  findings: Wording<Finding["kind"]>;
  unread: Wording<Unread["code"]>;
  keptWithout: string;
}

/** Words for the server's codes: what is wrong with a message, and with a row of a file. */
export const useFindingStrings = strings<Words>({
  en: {
    findings: {
      brand: (words) => (words ? `“${words}” breaks a brand rule.` : "It breaks a brand rule."),
      figure: (words) => `No document or offer gives “${words}”.`,
      claim: (words) => `Nothing on record shows this: “${words}”`,
      promise: (words) => `“${words}” promises something that is not a listed offer.`,
      analysis: (words) => `“${words}” shows the customer our analysis.`,
      unfinished: (words) => `“${words}” looks like a placeholder.`,
      length: () => "It is empty, or too long.",
      language: () => "It is not in the language of the review.",
      content: () => "It touches a subject that the content filter blocks.",
    },
    unread: {
      bad_rating: (cell) => `“${cell}” is not a rating.`,
      off_scale: (cell) => `the rating ${cell} is not on the file's scale.`,
      bad_date: (cell) => `“${cell}” is not a date.`,
      ambiguous_date: (cell) => `${cell} could have its day or its month first.`,
      empty: () => "it has neither text nor stars.",
      too_long: () => "it is longer than 20,000 characters.",
      bad_row: () => "its cells do not match the columns.",
    },
    keptWithout: " The review is kept without it.",
  },
  zh: {
    findings: {
      brand: (words) => (words ? `“${words}”违反了品牌规则。` : "违反了品牌规则。"),
      figure: (words) => `文档和优惠中都没有“${words}”。`,
      claim: (words) => `没有记录能证实这句话：“${words}”`,
      promise: (words) => `“${words}”承诺了优惠清单之外的内容。`,
      analysis: (words) => `“${words}”会让客户看到我们的分析。`,
      unfinished: (words) => `“${words}”像是未填写的占位符。`,
      length: () => "内容为空或过长。",
      language: () => "与评价使用的语言不一致。",
      content: () => "涉及内容过滤所禁止的话题。",
    },
    unread: {
      bad_rating: (cell) => `“${cell}”不是评分。`,
      off_scale: (cell) => `评分 ${cell} 超出了这个文件的评分范围。`,
      bad_date: (cell) => `“${cell}”不是日期。`,
      ambiguous_date: (cell) => `无法判断 ${cell} 是日在前还是月在前。`,
      empty: () => "既没有内容，也没有评分。",
      too_long: () => "超过了 20,000 个字符。",
      bad_row: () => "单元格与各列对不上。",
    },
    keptWithout: "评价仍会导入，只是不含这一项。",
  },
});
