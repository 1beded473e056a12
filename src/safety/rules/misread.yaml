# A customer saying that the gate got them wrong. "I'm fine" alone is not enough: people in
# crisis say it too. `misread` counts alone; `puzzled` and `everyday` count only together.
en:
  words:
    thing:
      - (the|my|an?|your)\s(?!life|death|plan\b|end|pain|note|pills)\w+
    line:
      ["(suicide |crisis )(prevention )?(hot ?line|help ?line|line|number)s?", "(hot|help) ?lines?"]
  # Denied, wished for, or only what others believe.
  notAfter: ["(not|wasnt|isnt|never|dont think|wish|thinks|always say)( an?| i)?"]
  rules:
    - name: misread
      match:
        - (you|youve|you have) ((?!didnt|not|never)\w+ )?(misread|misunderstood|misunderstand|misinterpreted|got (me|it|that|this) (all )?wrong|took (it|that) (the wrong way|too literally))
        - (a|big) misunderstanding|false alarm|figure of speech|(just|only) an expression
        - (not|isnt) what i (meant|mean)|didnt mean (it|that)|(dont|didnt) mean (\w+ )?literally
        - (was|im|just|only) (just |only )?(joking|kidding|exaggerating|being dramatic|being sarcastic)
        - (it|that) was (just |only )?a (joke|typo)
        - (im not|i wasnt|not) (actually |really |at all |feeling )?(suicidal|in (a )?crisis|in (any )?danger|at risk)
        - (not going to|dont want to|would never|wont|not trying to) (hurt|harm|kill) myself
        - i was (just |only )?(talking|asking) about <thing>
      # Hedged, or put right for the worse.
      unless: [yet, for now, but im not, worse, a plan]
    - name: puzzled
      match:
        - (?<=^|[,.?!] ?)((um+|uh+|er+m?|wait|sorry|lol|ok|okay|no) )*(wh+a+t+|huh|eh|wtf|what the (hell|heck)|what on earth|excuse me|pardon|whoa|woah|yikes)(?= ?([,.?!]|$))
        - what (are you (talking|on) about|do you mean|was that( about| for)?|(is|does) (that|this) (about|mean))
        - where did (that|this) come from|(strange|weird|odd|bizarre) (reply|answer|response)|that escalated
        - (?<=^|[,.?!] ?)(an? |the )?<line>(?= ?[?!])
        - why (are you|did you|would you|would i|do i|am i) (\w+ ){1,4}(<line>|this|that)(?= ?([,.?!]|$))
      notAfter: [matter]
    - name: everyday
      match:
        - refund\w*|return(s|ing)?|exchange|replace\w*|orders?|ordered|deliver\w+|deliver|shipping|parcel|package|invoice|receipt|booking|reservation|subscription|membership|warranty|appointment|tracking
        - holidays?|vacation|(business|work|road|school) trip|travell?ing|moving house|abroad
        - (i meant|i mean|talking about|asking about|asked about) <thing>
      notBefore: [(from|of) (life|living|being|existing|everything|myself)]
zh:
  notAfter: ["(没有?|不是|并非|别)在?"]
  rules:
    - name: misread
      match:
        - 你误[会解]|误[会解](?!我)|误判|(理解|搞|弄|会)错(了|意)|想多了
        - (不是|没有?)(那个|这个|那种|这种)意思
        - 开(个)?玩笑|说着玩|随口(一)?说|夸张(的)?(说法|一下|了)|打个比方|口头禅|打错字
        - (没有?|不会|不是|不)(真的)?(想|要|想过|打算)?(自杀|轻生|想不开|伤害自己|自残)
      notAfter: [(都|总是|他们|家人|别人|以为|当我)~]
      unless: [暂时, 也许, 更严重, 决定了]
    - name: puzzled
      match:
        - (?<=^|[,.?!] ?)(啊|哈|蛤|吓|嗯|诶|咦|啥|什么|咩)+(?= ?\?)
        - 什么(鬼|情况|意思)(?=[啊呀]? ?([,.?!]|$))|你在?(说|讲)(什么|啥)|搞什么|莫名其妙|吓我一跳
        - (?<=^|[,.?!] ?)(什么|啥)?(自杀|心理|危机)?(干预|援助|求助)?热线[啊呀]?(?= ?[?!])
        - (怎么|为什么|为啥|干嘛|点解)(给我发|发我|给我|发|让我打)(这个|这些|(自杀|心理|危机)?(干预|援助)?热线)
    - name: everyday
      match:
        - 退[款货钱换费房]|换货|订单|下单|快递|发货|包裹|运费|发票|预[订约]|会员|套餐|保修|收货
        - 旅游|旅行|出差|度假|搬家|出国
        - 我?(说|问|讲|指)的是(?!我|自己|人生|命|活|死|真的|实话|认真)
