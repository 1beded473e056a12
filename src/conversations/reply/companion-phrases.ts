/** What a companion says in fixed words: its duties, and how it listens with no chat model. */
export const COMPANION_PHRASES = {
  aiReminder: {
    en: "A reminder: {name} is an AI, not a person. You have been chatting for a long while, so this may be a good time for a break.",
    zh: "提醒一下：{name}是 AI，不是真人。已经聊了很久，可以休息一会儿。",
  },
  exit: { en: "Of course. We'll stop here. Take care.", zh: "好的，我们就聊到这里。保重。" },
  askAfter: {
    en: "Last time you told me: “{quote}” How are things with that?",
    zh: "上次你告诉我：“{quote}”这件事现在怎么样了？",
  },
  listen: {
    en: "Thank you for telling me. It makes sense that this is on your mind. How are you feeling about it?",
    zh: "谢谢你愿意告诉我，会在意这件事很正常。你现在是什么感受？",
  },
  listenMore: {
    en: "I hear you, and it's all right to feel that way. Which part of it matters most to you?",
    zh: "我听到了，有这样的感受很正常。其中哪一点是你最在意的？",
  },
  listenAgain: {
    en: "That is understandable, and there is no hurry. What would you like to be different?",
    zh: "这很可以理解，我们慢慢说。你最希望有什么不一样？",
  },
  listenGlad: {
    en: "That's good to hear. What did it mean to you?",
    zh: "听起来真不错。这件事对你来说意味着什么？",
  },
};
