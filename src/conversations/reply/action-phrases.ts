/** What code says of calls, of forgetting and of email addresses. `{what}` names the call. */
export const ACTION_PHRASES = {
  confirmSeveral: {
    en: "Please confirm all of these with one yes:",
    zh: "请确认以下各项，回复“是”即全部办理：",
  },
  confirmPlainly: {
    en: "Nothing has been done yet. To be sure, please answer this with a plain yes or no.",
    zh: "目前还没有办理。为稳妥起见，请直接回答“是”或“不是”。",
  },
  callMade: { en: "This has been done: {what}", zh: "以下事项已办理：{what}" },
  callAwaitsPerson: {
    en: "A member of staff needs to check this first: {what} I'll tell you here when they have.",
    zh: "以下事项需要工作人员先核实：{what}有结果后我会在这里告诉您。",
  },
  callDone: {
    en: "A member of staff has checked this, and it has been done: {what}",
    zh: "以下事项已通过工作人员审核，并已办理：{what}",
  },
  callNotDone: {
    en: "I'm sorry, this was not carried out: {what} You can ask for a person to go over it.",
    zh: "很抱歉，以下事项没有办理：{what}如有疑问，可以转人工了解。",
  },
  callOutcomeUnknown: {
    en: "I can't yet tell whether this went through: {what} Please don't repeat it. I'll tell you here once it has been checked.",
    zh: "暂时无法确认以下事项是否办理成功：{what}请不要重复提交，核实后我会在这里告诉您。",
  },
  callWithdrawn: {
    en: "I've withdrawn this, so it will not be done: {what}",
    zh: "以下事项已撤回，不会办理：{what}",
  },
  serviceRefused: { en: "Our system answered: “{reason}”", zh: "系统答复：“{reason}”" },
  notAllowed: { en: "I'm sorry, I can't do that here.", zh: "很抱歉，这项操作无法在这里办理。" },
  notChecked: {
    en: "I'm sorry, I couldn't check that just now, so it was not done. I've left a note for our team.",
    zh: "很抱歉，我暂时无法核实，因此没有办理。我已给同事留言。",
  },
  notFound: {
    en: "I couldn't find that with the details that you gave.",
    zh: "根据您提供的信息，我没有查到相关记录。",
  },
  nothingChanged: { en: "All right. Nothing was changed.", zh: "好的，没有做任何更改。" },

  forgetList: {
    en: "This is what I would delete, for good:\n{list}\nShall I delete it?",
    zh: "我将永久删除以下内容：\n{list}\n确认删除吗？",
  },
  forgetEverything: {
    en: "All messages between us. Our staff's own notes and the records of your orders stay.",
    zh: "我们之间的全部消息。工作人员的备注和您的订单记录不在其中。",
  },
  forgetLastMessage: {
    en: "Your last message, and the reply to it",
    zh: "您的上一条消息及其回复",
  },
  forgetMessages: {
    en: "Messages that speak of it, replies included: {count}",
    zh: "相关的消息（含回复）：{count} 条",
  },
  forgetName: { en: "The name in your profile", zh: "您资料中的姓名" },
  forgetEmail: { en: "The email address in your profile", zh: "您资料中的邮箱" },
  forgetPhone: { en: "The phone number in your profile", zh: "您资料中的电话" },
  forgetMoreFacts: { en: "Other things that I noted: {count}", zh: "我记下的其他内容：{count} 条" },
  forgetNotes: { en: "What I passed on to our staff about it", zh: "我就此转告工作人员的内容" },
  forgetOpenNotes: {
    en: "What I passed on to our staff about it. If they have yet to act on it, you will need to ask again.",
    zh: "我就此转告工作人员的内容（如果尚未办理，需要您重新提出）",
  },
  staffNotesStay: {
    en: "Notes that our staff wrote themselves stay. You can ask for a person about those.",
    zh: "工作人员自己写的备注不在其中，如需处理可以转人工。",
  },
  forgetRequest: {
    en: "Your request that is waiting for our staff, which will be withdrawn",
    zh: "您正在等待工作人员处理的申请（将被撤回）",
  },

  confirmEmail: {
    en: "Is {email} your own address, and may our team write to you there? Nothing is sent to it unless you say yes.",
    zh: "{email} 是您本人的邮箱，并且同意同事通过它回复您吗？您回答“是”之后，我们才会向它发信。",
  },
  replaceEmail: {
    en: "Our team will write to {saved}. Is {email} your own address, and should they write there instead?",
    zh: "同事目前会通过 {saved} 回复您。{email} 是您本人的邮箱，并且要改用它吗？",
  },
  whichEmail: {
    en: "I can't tell whether one of these addresses is yours. If you would like our team's reply by email, send me just your own.",
    zh: "我无法确定其中哪个是您的邮箱。如果希望通过邮件收到同事的回复，请只发送您本人的邮箱。",
  },
  emailNotUsed: {
    en: "Understood. Nothing will be sent to that address.",
    zh: "明白了，我们不会向那个邮箱发信。",
  },
  askAddress: {
    en: "First I need to know that this is yours. Which email address did you give us? I'll send a code there.",
    zh: "我需要先核实您的身份。请问您留的是哪个邮箱？我会向它发送验证码。",
  },
  codeSent: {
    en: "I've sent a six-digit code to {email}. Please type it here.",
    zh: "我已向 {email} 发送了六位验证码，请在这里输入。",
  },
  codeMailSubject: { en: "Your code", zh: "您的验证码" },
  codeMail: {
    en: "Your code for the chat with {name} is {code}. It holds for ten minutes. If you did not ask for it, give it to nobody.",
    zh: "您与{name}对话的验证码是 {code}，十分钟内有效。如果不是您本人操作，请不要告诉任何人。",
  },
  codeNotSent: {
    en: "I can't send a code to that address right now.",
    zh: "现在无法向这个邮箱发送验证码。",
  },
  codeWrong: { en: "That is not the code. Please try again.", zh: "验证码不正确，请再试一次。" },
  codeSpent: {
    en: "That code can no longer be used. Give me your email address again for a new one.",
    zh: "这个验证码已失效。请再次告诉我您的邮箱，我会重新发送。",
  },
  codeRight: { en: "Thank you, {email} is confirmed.", zh: "谢谢，{email} 已验证。" },
};
