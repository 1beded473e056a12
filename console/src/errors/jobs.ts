import { CHANGED, detailed, GONE, plain, type Wording } from "./wording.js";

const BREAKS_RULE = detailed(
  "This wording breaks a brand or content rule. Change it, and save again.",
  "这段文字违反了品牌或内容规则，请修改后再保存。",
);

const NO_PICTURE = detailed(
  "The picture could not be made. Try another kind.",
  "图片未能生成，请换一种类型试试。",
);

export const JOB_ERRORS: Record<string, Wording> = {
  review_too_long: plain(
    "The review is too long to analyse. Shorten it.",
    "评价太长，无法分析，请缩短。",
  ),
  no_reviews: plain(
    "The file holds no reviews. Upload a CSV, TSV, XLSX or JSON file.",
    "文件里没有评价。请上传 CSV、TSV、XLSX 或 JSON 文件。",
  ),
  message_warned: plain(
    "These words have warnings. Read them, and approve again.",
    "这段文字有需要注意的地方，请查看后再次批准。",
  ),
  note_sent: plain("This note has already been sent.", "这条私信已经发送过了。"),
  note_not_ready: plain("Only an approved private note can be sent.", "只有已批准的私信才能发送。"),
  customer_unreachable: plain(
    "This customer has not written on any messaging channel. Export the note, and send it yourself.",
    "这位客户没有通过任何消息渠道联系过我们。请导出私信后自行发送。",
  ),
  customer_in_crisis: plain(
    "This customer may be in crisis. Write to them from the inbox.",
    "这位客户可能处于危机中，请在收件箱里联系。",
  ),
  no_harm_reported: plain("This review is no longer flagged.", "这条评价已不再被标记。"),
  theme_not_found: plain("This theme no longer exists.", "这个主题已不存在。"),
  theme_name_too_long: plain("The name is too long.", "名称太长了。"),
  themes_not_mergeable: plain(
    "A theme merges only with another of the same side.",
    "只能与同为称赞或同为不满的另一个主题合并。",
  ),
  no_draft: plain("This review has no draft to change.", "这条评价没有可修改的草稿。"),
  headline_refused: BREAKS_RULE,
  message_refused: BREAKS_RULE,
  no_picture: NO_PICTURE,
  bad_chart: NO_PICTURE,
  bad_size: NO_PICTURE,
  bad_caption: NO_PICTURE,
  asset_blocked: plain(
    "The content filter refused this. Word it differently.",
    "内容被过滤器拦截，请换一种说法。",
  ),
  review_changed: CHANGED,
  piece_changed: CHANGED,
  claim_changed: CHANGED,
  words_unseen: CHANGED,
  bad_brief: detailed("The brief has a mistake. Correct it.", "简报有误，请更正。"),
  bad_instruction: plain(
    "Say what to change, in at most 2,000 characters.",
    "请说明要修改什么，不超过 2000 字。",
  ),
  no_name: plain("Say who accepts these claims.", "请填写确认人的姓名。"),
  bad_samples: plain(
    "Paste 80 to 40,000 characters of the brand's own writing.",
    "请粘贴 80 到 40000 字的品牌文案。",
  ),
  no_voice: plain(
    "No voice could be drawn from these samples. Try again, or add more of them.",
    "未能从这些样本中归纳出语气。请重试，或补充更多样本。",
  ),
  bad_logo: detailed(
    "The brand's logo cannot be read. Check its file.",
    "无法读取品牌标志，请检查该文件。",
  ),
  wrong_status: CHANGED,
  nothing_to_decide: CHANGED,
  import_not_found: GONE,
  import_built_on: plain(
    "A later change covers the same rows. Undo that first, or import a corrected file.",
    "之后的改动涉及同一批数据。请先撤销那次改动，或导入更正后的文件。",
  ),
  edited_by_hand: plain(
    "Some pieces were edited by hand. Choose which to replace, or keep them all.",
    "部分稿件经过人工修改。请选择要替换哪些，或全部保留。",
  ),
  not_written: plain(
    "This piece is not written yet. Wait until it is.",
    "这份稿件还没写好，请稍候。",
  ),
  review_not_found: GONE,
  unknown_campaign: GONE,
  unknown_piece: GONE,
  unknown_field: GONE,
  task_not_found: GONE,
  plan_not_found: GONE,
  team_not_found: GONE,
  question_not_found: GONE,
  job_not_found: GONE,
  not_exportable: plain(
    "Only an approved campaign can be exported. Approve it first.",
    "活动批准后才能导出，请先批准。",
  ),
  nothing_to_export: detailed(
    "No piece passes its checks. Edit one, and export again.",
    "没有通过检查的稿件。请修改后再导出。",
  ),
  contradictory_brief: detailed(
    "The brief contradicts itself or the brand's rules. Change it, and start again.",
    "简报自相矛盾，或与品牌规则冲突。请修改后重新开始。",
  ),
  no_results: plain(
    "No row names a variant of this campaign. Check that it is the right file.",
    "没有任何一行对应本活动的版本，请确认是否选对了文件。",
  ),
  no_period: plain(
    "The file does not say which days it covers. Export it with a date column.",
    "文件没有注明日期。请导出带日期列的报表。",
  ),
  bad_results: detailed(
    "Some rows are not valid, so nothing was imported. Mend them, and upload again.",
    "部分行有误，本次未导入任何数据。请修改后重新上传。",
  ),
  empty_answer: plain("Write an answer first.", "请先填写回答。"),
  empty_query: plain("Write what to search for.", "请填写要搜索的内容。"),
  invalid_name: plain(
    "Use up to 80 letters, digits, hyphens and underscores for the name.",
    "名称最多 80 个字符，只能用字母、数字、连字符和下划线。",
  ),
  no_plan: plain("The task has no plan yet. Wait until it has one.", "任务还没有计划，请稍候。"),
  invalid_plan: detailed(
    "The plan cannot run. Check its steps, and what each depends on.",
    "计划无法运行。请检查各个步骤及其依赖关系。",
  ),
  customer_data: plain(
    "What one customer says is not kept for other work.",
    "单个客户的话不会留作他用。",
  ),
  file_not_written: detailed(
    "A step did not write a file that it should have. Resume the task to try again.",
    "有步骤没有写出应有的文件。可继续任务以重试。",
  ),
  unsupported_claim: detailed(
    "The report makes a claim that its sources do not support. Run the task again.",
    "报告中有来源不支持的说法，请重新运行任务。",
  ),
  no_answer: detailed(
    "A member of the team could not answer. Run the task again.",
    "团队中有成员未能作答，请重新运行任务。",
  ),
  budget_spent: plain("The budget is spent. Raise it to go on.", "预算已用完，调高后才能继续。"),
  no_search_service: plain(
    "No search service is set up. Give the addresses of the pages to read.",
    "尚未配置搜索服务，请直接提供要读取的网址。",
  ),
};
