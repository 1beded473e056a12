# Patterns on folded text (lower case, simplified Chinese). English ones match whole words.
# The classifier learns how much a kind of cue counts, so after a change here fit it again.
angry:
  en: |-
    angry|furious|livid|fuming|outrage\w*|infuriat\w+|annoy\w+|irritat\w+|frustrat\w+|pissed|mad at|so mad|upset
    ridiculous|unacceptable|absurd|pathetic|useless|worthless|incompeten\w+|disgrace\w*|disgust\w+|appalling|shameful|insult\w*
    terrible|awful|horrible|atrocious|abysmal|worst|rubbish|garbage|sucks?|crap\w*|rude|unprofessional|disappoint\w+
    stupid|idiot\w*|moron\w*|dumb|clueless|liars?|lied|scammers|thieves|rip-?off|ripped (?:me )?off|hate[sd]?
    (?:mother)?f[u*]+ck\w*|wtf|(?:bull)?shit\w*|damn(?:ed|it)?|bloody|assholes?|(?:what|the) hell|screw (?:you|this)|shut up
    fed up|sick (?:and tired )?of|had enough|never again|how dare|how many (?:more )?times|(?:is|what|it's|that's|you're) a joke|kidding me|wast(?:e of|ed|ing) my|waste of
    for the (?:third|fourth|fifth|last|\w+th) time|(?:nobody|no one) (?:cares|bothered)|already told you|not good enough
    rage|enrag\w+|resent\w*|offend\w+|offensive|obnoxious|despicable|vile|nasty|lousy|shoddy|nonsense|sloppy|lazy|ashamed|shame on
    bitch\w*|bastards?|jerks?|losers?|scum\w*|fools?|dumbass\w*|ass|goddamn\w*|ffs|stfu|piss\w*|junk|trash
    😡|😠|🤬|😤|🖕
  zh: |-
    生气|气死|气人|气炸|气愤|愤怒|恼火|火大|窝火|烦死|烦人|受够|忍无可忍|无语|失望|恶心|讨厌|寒心
    垃圾(?![桶袋箱分])|差劲|太差|真差|极差|很差|这么差|糟糕|太烂|真烂|烂透|离谱|过分|荒唐|可笑|不像话|岂有此理|不可理喻|恶劣
    骗子|骗人|坑人|坑爹|太坑|黑店|黑心|忽悠|敷衍|糊弄|推诿|踢皮球|欺负|欺诈|耍我|耍人|废物|白痴|智障|有病|混蛋|滚蛋|他妈|妈的|卧槽|傻逼|tmd
    什么破|这破|什么玩意|什么态度|什么鬼|搞什么|凭什么|干什么吃的|有完没完|再也不|差评|曝光|给个说法|给我一?个说法|浪费我?的?时间|多少[遍次]了|几[遍次]了|没人[管理]
anxious:
  en: |-
    worr\w+|anxious|anxiety|nervous|scared|scary|afraid|frighten\w+|terrif[iy](?!c)\w+|panic\w*|fear\w*|dread\w*
    concerned|uneasy|stress(?:ed|ful|ing)|freak(?:ing|ed) out|on edge|paranoid|overwhelmed|can't sleep|can't stop thinking
    what if|don't know what to do|what (?:do|should) i do now|hope nothing|please tell me (?:it|that|this|i)|oh no
    horrif\w+|horror|creep(?:y|s|ed)|nightmares?|alarm(?:ed|ing)|unsettl\w+|petrified|scar(?:es?|ier|iest)|spook\w+|shaking|bad feeling|apprehensive
    😰|😨|😟|😥|😱|😧
  zh: |-
    担心|担忧|害怕|好怕|很怕|就怕|我怕|生怕|有点怕|焦虑|紧张|不安(?![装排全])|忐忑|慌|吓死|吓人|吓坏|发愁|揪心|不踏实|没底|不放心|提心吊胆|七上八下
    万一|会不会出|该不会|不会是|不会有事|不会出|可怎么办|怎么办[啊呀]|咋办[啊呀]|睡不着|睡不好|不知所措|悬着|坐立[不难]安|放不下心|后怕|心慌|愁死|千万[别不]|会不会[丢坏被有]|不会.{1,12}吧|没事吧|要不要紧|不要紧吧
urgent:
  en: |-
    urgent\w*|asap|as soon as possible|immediately|right away|at once|hurry|in a rush|time[- ]sensitive|an emergency
    (?:need|help|fix|do|send|answer)\w* (?:\w+ ){0,3}(?:now|fast|quick(?:ly)?)|quick(?:ly)?(?=[,!]|,? please)|can(?:'t|not) wait (?:any|until|till)\w*
    running (?:out of time|late)|no time|last minute|deadline|about to (?:board|leave|close|miss|start|expire|depart)
    (?:leaves?|starts?|boards?|closes?|departs?|expires?|begins?|is|takes off|due) in (?:\d+|an?|half an|\w+) (?:min\w*|hours?)
  zh: |-
    紧急(?!联系|出口)|着急|很急|太急|挺急|特别急|比较急|急[需用死着等]|急急|急(?=[!,。\s]|$)|十万火急|在线等|火烧眉毛
    马上|立刻|立即|赶紧|赶快|尽快|快点|速度点|抓紧|火速|速回|现在就|来不及|赶不上|赶时间|赶飞机|赶火车|赶高铁|等不了|等不及|没时间了|越快越好|刻不容缓|第一时间|耽误不起|拖不得|快一点|快[帮给派]
    (?:还有|只剩|还剩).{1,4}(?:分钟|小时)|(?:分钟|小时)后就|[今明][天晚早].{0,4}(?:必须|就要)
happy:
  en: |-
    happy|glad|pleased|delighted|thrilled|excited|grateful|impressed|satisfied|love[ds]?|loving|enjoy(?:ed|ing)
    great|awesome|amazing|wonderful|fantastic|excellent|brilliant|perfect(?:ly)?|lovely|superb|terrific|fabulous|beautiful|outstanding|delicious
    thanks?(?: you)? (?:so|very) much|thanks a (?:lot|million|ton)|really appreciate|(?:so|very|really|super) (?:helpful|good|nice|kind)
    well done|(?:good|nice) (?:job|work)|made my day|you(?:'re| are) the best|lifesaver|yay|woo+hoo+|can't wait(?! (?:any|until|till))|looking forward
    happ(?:ier|iest|iness|ily)|joy\w*|exciting|enjoys?|enjoyable|adore\w*|gorgeous|stunning|incredible|proud|relie(?:f|ved)|kudos|congrat\w+|(?:so much|such|was|had) fun|(?:ha){2,}h?
    😊|😀|😃|😄|😁|😍|🥰|👍|🎉|❤
  zh: |-
    开心|高兴|满意|喜欢|惊喜|感动|愉快|幸福|期待|激动|爱了|爱死|舒心|贴心|周到|给力|靠谱|完美|不错|好评|点赞|超赞|很赞|太赞|绝了|超值
    太好了|太棒|真棒|很棒|超棒|棒极|真好|超好|特别好|非常好|很好|好极|太感谢|太谢谢|非常感谢|十分感谢|多亏|帮了大忙|哈哈|好耶|回购|惊艳|划算|省心|好评|表扬|安利|超出预期|物超所值|太(?:好[吃看用玩喝]|舒服|漂亮|美)了
# Things going wrong. Beside praise they suggest sarcasm.
trouble:
  en: |-
    yet again|once again|another (?:delay|error|charge|fee|hour|week)|broke|broken|delay\w*|cancell?ed|crash\w*|lost|wrong|late|ruin\w*
    still (?:no|not|nothing|waiting|hasn't|haven't|doesn't)|on hold|for nothing|charged (?:me )?twice|ignor\w+|(?:doesn't|not|stopped) work\w*
    just what i needed|yeah,? right|oh,? (?=great|wonderful|perfect|brilliant|fantastic|lovely)|just (?=great|wonderful|fantastic)|🙄
  zh: |-
    又(?:坏|错|没|断|崩|卡|延|迟|涨|扣|被|出|要|让|给)|坏了|丢了|错了|还没|还不(?!错)|才[到发回来送]|等了|延误|没人|白跑|白等|呵呵|可真[行快高有是]|真是谢|真有你|真行
