import { CHANGED, detailed, GONE, plain, type Wording } from "./wording.js";

const FILES_ONLY = {
  en: {
    unlisted: "This setting is changed only in the server's files.",
    variable: "Environment variables can be named only in the server's files.",
    secret: "A hidden value has to stay where it is. It is changed only in the server's files.",
    tool: "Tools that reach the server's programs, files or databases are set only in its files.",
    address: "This would send a key to another address, which is set only in the server's files.",
  } as Record<string, string>,
  zh: {
    unlisted: "这项配置只能在服务器的文件中修改。",
    variable: "环境变量只能在服务器的文件中引用。",
    secret: "已隐藏的值必须留在原处，只能在服务器的文件中修改。",
    tool: "能访问服务器上程序、文件或数据库的工具，只能在服务器的文件中配置。",
    address: "这会把密钥发往另一个地址，只能在服务器的文件中配置。",
  } as Record<string, string>,
};

export const SETTINGS_ERRORS: Record<string, Wording> = {
  files_only: detailed(
    ({ reason = "unlisted" }) => `Nothing was saved. ${FILES_ONLY.en[reason]}`,
    ({ reason = "unlisted" }) => `未保存。${FILES_ONLY.zh[reason]}`,
  ),
  settings_locked: plain(
    "Your team changes these settings in files only.",
    "团队已设定只通过文件修改这些配置。",
  ),
  draft_conflict: plain(
    "Nothing was saved, because a colleague changed the same setting. What you typed is still here.",
    "同事修改了同一项配置，因此未保存。你输入的内容仍然保留。",
  ),
  draft_broken: detailed(
    "The draft has a mistake, so it cannot be tested or published. The live version goes on.",
    "草稿中有错误，无法测试或发布。线上版本不受影响。",
  ),
  draft_changed: CHANGED,
  live_changed: CHANGED,
  draft_clashes: plain(
    "The live version has changed settings that the draft changes too. Choose which to keep first.",
    "线上版本和草稿修改了相同的配置。请先选择保留哪一方。",
  ),
  settings_conflict: plain(
    "The server's files and the console changed the same setting. Choose between them on the Agent page.",
    "服务器上的文件和控制台修改了同一项配置。请到“智能体”页面选择保留哪一方。",
  ),
  unapplied_edits: CHANGED,
  nothing_to_publish: plain("This would change nothing that is live.", "这与线上版本没有区别。"),
  version_not_found: GONE,
  invalid_edit: detailed("This change cannot be made.", "无法进行这项修改。"),
  invalid_file_name: plain(
    "Choose a name that is not taken, made of letters, digits and hyphens.",
    "请使用尚未被占用的名称，只能包含文字、数字和连字符。",
  ),
};
