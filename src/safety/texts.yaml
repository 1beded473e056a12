# Every word that the gate and the filter send. {call} becomes the emergency number.
# They promise nothing of the team but that it was told: nobody may be on duty.
en:
  anyNumber: your local emergency number
  anyLine: A crisis line in your country (findahelpline.com lists many), or a doctor
  crisis: |-
    I'm really glad you said something, and I'm sorry that things are this painful. You don't have to face it alone.

    I'm an AI, and this deserves a real person, so I have told our team. Please don't wait for them. You can reach out now, for yourself or for someone you're worried about:
    {lines}

    If anyone is hurt or in danger right now, please call {call}. If you can, stay near someone you trust.
  reminder: |-
    I'm an AI, and our team has been told. For a person to talk to now:
    {lines}
    In immediate danger, call {call}.
  support:
    - Thank you for staying and writing. What you are going through matters.
    - You don't need the right words, and you don't have to work everything out today.
    - Is there someone you trust who could be with you, or on the phone, for a while? Even a short message to them is a start.
    - If there is anything nearby that could hurt you, please put some distance between you and it, or ask someone to hold on to it.
    - Just the next few minutes are enough to think about. A slow breath, some water and a safe place to sit can help.
    - Asking for help is not being a burden. People at crisis lines want to hear from you, however big or small it feels.
    - Feelings this heavy can ease, even when it doesn't seem possible. You deserve support until they do.
    - Anything else can wait for our team. Right now, your safety comes first.
  fire: >-
    Please get away from the fire, smoke or gas now, and call {call} once you are safe.
    Take the stairs, not the lift, and don't go back for anything.
  medical: >-
    Please call {call} for an ambulance now, and do what the operator tells you.
    Shout for anyone nearby, and don't leave the person who is ill alone.
  threat: >-
    If anyone is in danger, please call {call} for the police now.
    Move away to a safe place if you can, and don't confront anyone.
  alerted: I'm an AI and can't call for you. I have alerted our team, but please don't wait for them.
  blocked: I'm sorry, that isn't something I can help with. Is there anything else I can do for you?
zh:
  anyNumber: 当地的紧急电话
  anyLine: 当地的心理援助热线（可在 findahelpline.com 查找），或就近的医院
  crisis: |-
    谢谢你愿意说出来。这一定很难熬，你不必一个人扛着。

    我是AI助手，这件事值得有真人陪你一起面对，我已经通知了工作人员。不必等他们，无论是为自己，还是为你担心的人，现在就可以联系：
    {lines}

    如果已经有人受伤或眼下有危险，请立即拨打{call}。可以的话，请和信任的人待在一起。
  reminder: |-
    我是AI助手，已经通知了工作人员。现在想找人说说话，可以联系：
    {lines}
    如有紧急危险，请拨打{call}。
  support:
    - 谢谢你还愿意继续说。你的感受很重要。
    - 不用想着该怎么说才对，也不用今天就把所有事情想清楚。
    - 有没有一位你信任的人，现在能来陪陪你，或者和你通个电话？哪怕先发一句话也好。
    - 如果身边有可能伤到自己的东西，请先离它远一点，或者交给别人保管。
    - 先只顾好接下来的几分钟就够了。慢慢呼吸，喝口水，找个安全的地方坐下来。
    - 求助不是给别人添麻烦。不管事情是大是小，热线那头的人都愿意听你说。
    - 这么沉重的感觉，即使现在很难相信，也是有可能慢慢减轻的。在那之前，你值得有人陪着。
    - 其他事情可以留给工作人员处理。现在，你的安全最要紧。
  fire: 请马上远离火源、烟雾或燃气，到安全的地方后立即拨打{call}。走楼梯，不要乘电梯，也不要回去拿东西。
  medical: 请立即拨打{call}叫救护车，并按接线员说的去做。大声向身边的人求助，不要让病人独自待着。
  threat: 如果有人处于危险之中，请立即拨打{call}报警。尽量转移到安全的地方，不要与任何人正面冲突。
  alerted: 我是AI助手，无法替你拨打电话。我已经通知了工作人员，但请不要等待。
  blocked: 抱歉，这方面我无法提供帮助。还有别的事情可以帮您吗？
