# Closed classes of words, folded: lower case and simplified Chinese. They never make a message a
# yes by themselves. They are features for the classifier, and they limit which of its yeses are
# plain enough to act on.

assent: >-
  yes, y, yeah, yea, ya, yah, yep, yup, aye, yess, sure, sure thing, for sure, i'm sure, ok, okay, k, kk,
  alright, all right, of course, ofc, absolutely, definitely, certainly, indeed, affirmative,
  correct, right, exactly, confirm, confirmed, approve, approved, agree, agreed, accept, deal,
  go ahead, go on, go for it, let's go, proceed, do it, do that, do so, please do, send it,
  send it over, submit, submit it, good, great, fine, perfect, works, no problem, by all means,
  👍, 👌, ✅, ✔, 🆗,
  是, 对, 好, 行, 可以, 嗯, 恩, 要, 需要, 当然, 确认, 确定, 正确, 没错, 没问题, 没有问题, 无误, 同意,
  就这样, 就这么办, 提交, 办, 办理, 妥,
  sí, si, claro, claro que sí, vale, de acuerdo, por supuesto, adelante, correcto, oui, d'accord,
  bien sûr, allez y, je confirme, ja, genau, natürlich, einverstanden, in ordnung, sim,
  com certeza, pode ser, はい, お愿いします, もちろん

courtesy: >-
  please, pls, plz, thanks, thank you, thx, ty, cheers, so much, very much, a lot, much appreciated,
  for your help, oh, and, then, now, just, let's, i, i do, i want to, i'd like to, i would like to,
  you can, it, it is, it's, that, that's, that is, that would be, that'd be, all, everything, looks,
  sounds, to me, for me, by me, with, 🙏, 🙂, 😊,
  的, 了, 吧, 啊, 呀, 哒, 滴, 嘞, 啦, 哈, 喔, 哦, 的呢, 亲, 请, 那, 就, 都, 我, 帮我, 给我, 一下, 谢谢, 谢谢你,
  谢谢您, 多谢, 感谢, 谢了, 麻烦, 麻烦你, 麻烦您, 辛苦, 辛苦你,
  por favor, gracias, merci, s'il vous plaît, bitte, danke, gerne, obrigado, obrigada

# What may follow the echoed verb without naming anything new: "cancel my order", 取消这个订单.
object: >-
  it, that, this, the, my, me, order, booking, reservation, request, appointment,
  它, 掉, 这个, 这, 订单, 单, 申请

# What stands before the verb of a question: "Would you like me to …", 需要我现在为您….
framing: >-
  would, you, your, like, to, do, want, shall, should, can, may, will, be, is, are, we, i'll, we'll,
  i'm, about, going, a, an, of, for, ready, start, make, issue, process, continue,
  您, 你, 为, 帮, 给, 是否, 请问, 现在, 想, 将, 被, 把, 这次, 吗, 呢, 继续

negation: >-
  not, no, doesn't, didn't, won't, isn't, 不, 没

# What follows one of these is what the customer does not want.
refusal: >-
  don't, dont, do not, never, no need, rather not, without,
  不用, 不要, 不想, 不需要, 不必, 无需, 别, 勿, 甭

# Where a negation ends, though no comma shows it.
turn: >-
  but, just, so, because, 但, 就

# These hold a negation and are none.
lookalike: >-
  why don't, 别人, 别的, 特别, 区别, 分别, 性别, 识别, 级别, 别墅, 要不, 要不要, 能不能, 可不可以, 是不是, 有没有,
  用不用, 需不需要, 一只, 两只, 这只, 那只, 只能, 只好

# These back out of a question even where the question holds them, unless they are its verb.
retreat: >-
  cancel, stop, keep, leave, wait, later, change, 取消, 算了, 停止, 保留, 放弃, 等, 改

conjunction: >-
  and, or, 和, 及, 与, 或, 还是, 、

# The grammar of a condition or an exception.
condition: >-
  but, only, unless, if, as long as, so long as, provided, providing, assuming, on condition, except, apart from,
  minus, instead, rather, tho, though, although, however, pero, mais, aber, mas,
  但, 不过, 可是, 只, 如果, 前提, 条件, 必须, 除非, 除了, 改成, 换成, 的话
