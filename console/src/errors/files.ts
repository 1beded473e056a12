import { CHANGED, detailed, GONE, plain, type Wording } from "./wording.js";

const TOO_LARGE = plain(
  "This is too large to read. Split it into smaller files.",
  "内容太大，无法读取。请拆分成较小的文件。",
);

const UNSUPPORTED = plain(
  "This type of file cannot be read. Save it as one of the types listed, with no password.",
  "无法读取这种文件。请另存为页面列出的格式，且不要设密码。",
);

const UNREADABLE = detailed(
  "The file cannot be opened. Check that it is still there, and may be read.",
  "无法打开文件。请确认文件还在，且有读取权限。",
);

const BAD_PICTURE = plain(
  "The picture is damaged, too large or of another type. Use a JPEG, PNG or WebP.",
  "图片已损坏、过大或格式不支持。请使用 JPEG、PNG 或 WebP。",
);

const BAD_ROW = detailed(
  "A row of the table cannot be read. Mend it, and upload the file again.",
  "表格中有一行无法读取，请修改后重新上传。",
);

const NOT_FETCHED = detailed(
  "It could not be fetched. Check the address, or try later.",
  "获取失败。请检查网址，或稍后重试。",
);

export const FILE_ERRORS: Record<string, Wording> = {
  file_too_large: TOO_LARGE,
  archive_too_large: TOO_LARGE,
  file_too_complex: TOO_LARGE,
  page_too_large: TOO_LARGE,
  file_unsupported: UNSUPPORTED,
  file_binary: UNSUPPORTED,
  bad_format: UNSUPPORTED,
  file_corrupt: plain(
    "The file is damaged, or is not what its name says. Save it again, and upload the new copy.",
    "文件已损坏，或与扩展名不符。请重新保存后再上传。",
  ),
  file_empty: plain(
    "The file holds no text. Check that it is the right one.",
    "文件里没有文字，请确认是否选对了文件。",
  ),
  file_encrypted: plain(
    "The file has a password. Upload a copy without one.",
    "文件有密码保护，请上传不带密码的副本。",
  ),
  file_scanned: plain(
    "The file is a scan with no legible text. Upload a copy with real text.",
    "文件是扫描件，识别不出文字。请上传带文字的版本。",
  ),
  file_unreadable: UNREADABLE,
  folder_unreadable: UNREADABLE,
  unreadable_file: UNREADABLE,
  unknown_encoding: plain(
    "The file's encoding cannot be told. Save it as UTF-8, and upload it again.",
    "无法判断文件的编码。请另存为 UTF-8 后重新上传。",
  ),
  front_matter_invalid: detailed(
    "The settings at the top of the file are wrong. Mend them, and upload it again.",
    "文件开头的属性写法有误，请修改后重新上传。",
  ),
  picture_unreadable: BAD_PICTURE,
  bad_picture: BAD_PICTURE,
  column_missing: plain(
    ({ headings }) => `A column is missing. Name it one of ${headings}, and upload the file again.`,
    ({ headings }) => `表格缺少必需的列。请把该列的表头改为 ${headings} 之一，再重新上传。`,
  ),
  row_too_large: BAD_ROW,
  table_invalid: BAD_ROW,
  bad_row: BAD_ROW,
  invalid_line: BAD_ROW,
  private_address: plain(
    "That address is on a private network. Use a public one, or ask whoever runs this server to allow it.",
    "这是内网地址，请改用公开网址，或请负责部署的同事允许访问。",
  ),
  url_invalid: plain(
    "That is not a web address. It should start with https://.",
    "这不是有效的网址，应以 https:// 开头。",
  ),
  fetch_failed: NOT_FETCHED,
  page_unavailable: NOT_FETCHED,
  download_failed: NOT_FETCHED,
  invalid_attribute: detailed(
    "A scope, date or staff-only mark is not valid. Mend it, and try again.",
    "范围、日期或“仅限员工”标记有误，请修改后重试。",
  ),
  synced_file: plain(
    "This document comes from the knowledge folder. Change or remove it there.",
    "这份文档来自知识库文件夹，请到文件夹里修改或删除。",
  ),
  pinned_answer: plain(
    "Edit a pinned answer to change its marks.",
    "请通过编辑置顶回答来修改标记。",
  ),
  invalid_pin: plain("Fill in both the question and the answer.", "问题和答案都需要填写。"),
  pin_too_long: plain(
    "That is too long to pin. Write it as an article.",
    "内容太长，无法置顶。请改写成文章。",
  ),
  already_pinned: plain("This question has a pinned answer already.", "这个问题已有置顶回答。"),
  invalid_article: plain("Fill in both the title and the text.", "标题和正文都需要填写。"),
  article_too_long: plain(
    "That is too long for one article. Split it, or upload it as a file.",
    "内容太长，无法作为一篇文章保存。请拆分，或作为文件上传。",
  ),
  document_changed: plain(
    "Someone changed this while you were editing.",
    "你编辑期间，有人修改了它。",
  ),
  not_editable: plain(
    "This document is changed where it came from, and not here.",
    "这份文档需要在它的来源处修改。",
  ),
  document_not_found: GONE,
  unknown_question: GONE,
  picture_not_found: GONE,
  file_not_found: GONE,
  page_not_found: GONE,
  unknown_file: GONE,
  file_too_many: plain(
    "That is too many files for one message. Send them in parts.",
    "一条消息里的文件太多，请分开发送。",
  ),
  file_changed: CHANGED,
};
