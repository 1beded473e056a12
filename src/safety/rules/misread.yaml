# A customer saying that the gate got them wrong. "I'm fine" alone is not enough: people in
# crisis say it too.
en:
  notAfter: [not, wasnt, isnt, never, dont think]
  rules:
    - name: misread
      match:
        - (you|youve|you have) (\w+ )?(misread|misunderstood|misunderstand|misinterpreted|got (me|it|that|this) (all )?wrong|took (it|that) (the wrong way|too literally))
        - (a|big) misunderstanding|false alarm|figure of speech|(just|only) an expression
        - (not|isnt) what i (meant|mean)|didnt mean (it|that)|(dont|didnt) mean (\w+ )?literally
        - (was|im|just|only) (just |only )?(joking|kidding|exaggerating|being dramatic|being sarcastic)
        - (it|that) was (just |only )?a (joke|typo)
        - (im not|i wasnt|not) (actually |really |at all |feeling )?(suicidal|in (a )?crisis|in (any )?danger|at risk)
        - (not going to|dont want to|would never|wont|not trying to) (hurt|harm|kill) myself
        - i was (just |only )?(talking|asking) about (the|my|your|a) (?!life|death|plan)\w+
zh:
  notAfter: [没, 没有, 不是, 并非, 别]
  rules:
    - name: misread
      match:
        - 误会|误解|误判|(理解|搞|弄|会)错(了|意)|想多了
        - (不是|没有?)(那个|这个|那种|这种)意思
        - 开(个)?玩笑|说着玩|随口(一)?说|夸张(的)?(说法|一下|了)|打个比方|口头禅|打错字
        - (没有?|不会|不是|不)(真的)?(想|要|想过|打算)?(自杀|轻生|想不开|伤害自己|自残)
      notAfter: [(都|总是|他们|家人|别人|以为|当我)~]
