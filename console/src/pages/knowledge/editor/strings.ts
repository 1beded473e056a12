import { strings } from "../../../i18n.js";

export const useEditorStrings = strings({
  en: {
    write: { article: "Write an article", pin: "Pin an answer" },
    edit: { article: "Edit the article", pin: "Edit the pinned answer" },
    save: { article: "Save", pin: "Approve and pin" },
    kind: "Save it as",
    kinds: { pin: "A pinned answer", article: "An article" },
    title: { article: "Title", pin: "Question" },
    text: { article: "Text", pin: "Answer" },
    textHint: {
      article: "Begin a heading with ##, a list with - and a table's row with |.",
      pin: "It wins over the documents whenever this is asked.",
    },
    preview: "Preview",
    nothingYet: "What you write appears here.",
    drafted: {
      model:
        "The chat model drafted this from what operators replied. Check it, and that nothing personal is left.",
      local:
        "This is what an operator replied, with the customer's details replaced by labels in brackets. Make it fit everyone, and check that nothing personal is left.",
    },
    notDrafted: "No operator has answered this yet, so there is nothing to draft from.",
    replies: (count: number) => `What operators replied (${count})`,
    conflicts: {
      merged:
        "Not saved yet: a colleague changed this meanwhile. Their changes are now in your version. Check it, and save again.",
      clashes:
        "Not saved yet: a colleague has saved something else in the same place. Copy what you want to keep of theirs into your version, which will replace it.",
      removed:
        "Not saved yet: a colleague has removed this, or changed its question. Save again to add your version as a new one.",
    },
    theirs: "Their version",
    mine: "Your version",
    saveMine: "Replace theirs",
    savedWithNotices: "Saved. Part or all of it will not reach customers, as shown below.",
    leaveTitle: "Leave without saving?",
    leaveHint: "What you wrote here will be lost.",
    discard: "Discard",
    keepEditing: "Keep editing",
  },
  zh: {
    write: { article: "写文章", pin: "置顶回答" },
    edit: { article: "编辑文章", pin: "编辑置顶回答" },
    save: { article: "保存", pin: "批准并置顶" },
    kind: "保存为",
    kinds: { pin: "置顶回答", article: "文章" },
    title: { article: "标题", pin: "问题" },
    text: { article: "正文", pin: "回答" },
    textHint: {
      article: "小标题以 ## 开头，列表以 - 开头，表格的每一行以 | 开头。",
      pin: "遇到这个问题时，它优先于文档。",
    },
    preview: "预览",
    nothingYet: "写下的内容会显示在这里。",
    drafted: {
      model: "这是对话模型根据客服的回复起草的。请核对内容，并确认没有留下个人信息。",
      local:
        "这是客服的原话，客户信息已换成方括号标签。请改写成通用的回答，并确认没有留下个人信息。",
    },
    notDrafted: "还没有客服回答过这个问题，因此无法起草。",
    replies: (count) => `客服的回复（${count} 条）`,
    conflicts: {
      merged: "尚未保存：同事刚刚修改过它。对方的修改已并入你的版本，请检查后再次保存。",
      clashes:
        "尚未保存：同事在同一处保存了不同的内容。请把需要保留的部分复制到你的版本中，保存后将替换对方的版本。",
      removed: "尚未保存：同事已将它移除，或修改了它的问题。再次保存会把你的版本作为新内容添加。",
    },
    theirs: "同事的版本",
    mine: "你的版本",
    saveMine: "替换对方的版本",
    savedWithNotices: "已保存。其中部分或全部内容不会提供给客户，详见下方。",
    leaveTitle: "不保存就离开？",
    leaveHint: "你在这里写的内容将会丢失。",
    discard: "放弃",
    keepEditing: "继续编辑",
  },
});
