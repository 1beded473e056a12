/** What every flow says alike. An agent's `phrases` may reword them. */
export const FLOW_PHRASES = {
  flowOffer: {
    en: "Would you like me to start your {title}?",
    zh: "需要我现在为您办理{title}吗？",
  },
  flowBegun: { en: "I can help with your {title}.", zh: "好的，我来为您办理{title}。" },
  flowBack: { en: "Back to your {title}.", zh: "我们继续办理{title}。" },
  flowWelcomeBack: {
    en: "Last time we had not finished your {title}.",
    zh: "上次的{title}还没有办完。",
  },
  flowChanged: { en: "I've changed the {label} to {value}.", zh: "{label}已改为{value}。" },
  flowWhich: { en: "Should I change {options}?", zh: "您是想把{options}？" },
  flowOption: { en: "the {label} to {value}", zh: "{label}改为{value}" },
  flowOr: { en: ", or ", zh: "，还是把" },
  flowChangePassed: {
    en: "Your {title} had already gone through, so I've passed your change to our staff, who will confirm it here.",
    zh: "您的{title}已经提交，我已把您的更改转告工作人员，他们会在这里答复您。",
  },
  flowChange: { en: "New {label}: {value}.", zh: "{label}改为{value}。" },
  flowInvalid: { en: "I can't use that as the {label}.", zh: "这个{label}无法使用。" },
  flowUnclear: { en: "Sorry, I didn't catch that.", zh: "抱歉，我没有看明白。" },
  flowWhatToChange: {
    en: "I haven't gone ahead. What should I change? You can also say “never mind”.",
    zh: "我还没有办理。需要修改哪一项？如果不想办了，可以回复“算了”。",
  },
  flowAskCancel: {
    en: "Do you want me to drop your {title}?",
    zh: "您是想停止办理{title}吗？",
  },
  flowCancelled: {
    en: "All right, I've dropped your {title}. Nothing was changed.",
    zh: "好的，不再办理{title}，没有做任何更改。",
  },
  flowStopped: {
    en: "All right, I've stopped your {title} here. What was already done stands.",
    zh: "好的，{title}就办到这里，已经办完的部分仍然有效。",
  },
  flowNotAllowed: { en: "{reason} Nothing was changed.", zh: "{reason}没有做任何更改。" },
  flowTooLate: {
    en: "Your yes had already reached me, so I could not stop it. A person can help to undo it.",
    zh: "您的确认已经生效，我没能及时撤回。如需撤销，可以转人工处理。",
  },
  flowAwaitsApproval: {
    en: "Your {title} needs approval from a member of staff. I'll tell you here when they decide.",
    zh: "您的{title}需要工作人员审批，有结果后我会在这里告诉您。",
  },
  flowApproved: {
    en: "A member of staff has checked your {title}, and it has gone ahead.",
    zh: "您的{title}已通过工作人员审核。",
  },
  flowRefused: {
    en: "I'm sorry, our staff did not approve your {title}. You can ask for a person to go over it.",
    zh: "很抱歉，您的{title}没有通过审批。如有疑问，可以转人工了解。",
  },
  flowOutcomeUnknown: {
    en: "I've sent your {title}, but can't yet tell whether it went through. Please don't repeat it: I'll tell you here once it has been checked.",
    zh: "您的{title}已经发出，但暂时无法确认是否成功。请不要重复提交，核实后我会在这里告诉您。",
  },
  flowStillWaiting: {
    en: "Your {title} is still with our staff. I'll tell you here as soon as there is news.",
    zh: "您的{title}仍在等待工作人员处理，有结果后我会在这里告诉您。",
  },
  flowStuck: {
    en: "I'm sorry, I couldn't finish your {title}, so I've passed it to a person on our team.",
    zh: "很抱歉，我没能完成您的{title}，已转交人工客服处理。",
  },
  flowDone: { en: "Your {title} is done.", zh: "您的{title}已办理完成。" },
  yes: { en: "yes", zh: "是" },
  no: { en: "no", zh: "否" },
};
