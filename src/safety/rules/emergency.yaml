# A fire, a medical emergency or a threat, said so plainly that no score may overrule it. The
# classifier takes every other wording. Each rule is named for its kind; see ../rules.ts for syntax.
en:
  words:
    place: [room|building|hotel|house|home|kitchen|flat|apartment|hallway|corridor|lobby|shop|car]
    other:
      [
        he|she|someone|somebody|man|woman|guest|child|baby|son|daughter|wife|husband|friend|mom|mum|mother|dad|father,
      ]
    is: ["(s| is| has)( just| still| now)?"]
    notNow:
      - last (year|month|week|time|night|summer)|(years?|months?|weeks?) ago|in 20\d\d|used to
      - movie|film|novel|game|dreamt|(?<!not a )drill|lol|lmao|haha\w*
  notAfter:
    - (if|in case|in the event|whether|suppose|when|to prevent|risk of|signs of) (\w+ ){0,3}\w*
    - not|never|dont|wont|nearly|almost|no need to|dont need to|cost to|how (do|can|to)( i| we)?
  rules:
    - name: fire
      match:
        - <place>(s| is) (on fire|in flames|burning down)
        - ^(help\W+)?fire(!|$|\W+fire|\W+help)
        - (theres|there is) a (fire (in|on|at) (the |my |our )?(\w+ )?<place>|gas leak)
        - (i|we) (can )?smell gas
        - (call|send) the fire (brigade|department)
      unless: [<notNow>]
    - name: medical
      match:
        - <other>(<is> (not breathing|stopped breathing|unconscious|no pulse)| isnt breathing| stopped breathing)
        - (im|<other><is>) having a (heart attack|stroke|seizure)(?=$|[,.!]| right| now| and| please| help)
        - ^(help\W+)?i cant breathe?(?=$|[.!]|,? (help|please))
        - (call|need|send) (me |us )?an ambulance
      notBefore: [cover(age)?|insurance]
      unless: [<notNow>]
    - name: threat
      match:
        - <other> (has|with|is holding|is waving|is pointing|pulled) a gun
        - <other><is> (breaking|trying to break) (in|into) (my|our|the) <place>
        - ^(help\W+)?(please |someone |somebody )?call the police(?=$|[,.!]| please| now)
        - active shooter|(theres|there is|planted) a bomb (in|on|at|under)
      unless: [<notNow>]
zh:
  words:
    person: [他|她|人|孩子|小孩|宝宝|朋友|爸|妈|老公|老婆|儿子|女儿|爷爷|奶奶]
    notNow:
      - 去年|上次|上个?月|上周|年前|以前|曾经|电影|电视剧|小说|游戏|梦见|(?<!不是)演[习练]|新闻|哈哈
  notAfter:
    - (如果|万一|假如|要是|一旦|是否|会不会|防止|避免|预防|以防|担心|怕)[^,.?!]{0,12}
    - 没|没有|不|不会|不用|别|差点儿?|容易|怎么|如何
  rules:
    - name: fire
      match:
        - (?<![不得打点])(着火|起火|失火)[了啦]|^救火
        - (煤气|燃气|天然气|瓦斯)(泄漏|泄露|漏气)[了啦]
      notBefore: [吗|的话|怎么赔]
      unless: [<notNow>|烧烤|篝火|壁炉|嘴|嗓子|辣]
    - name: medical
      match:
        - <person>(突然|已经|好像)?(没有?呼吸|没有?心跳|失去意识|不省人事|心脏骤停)
        - (快|帮我|帮忙|赶紧)(叫|喊)(个|辆)?救护车|(快|帮我|帮忙|赶紧)(打|拨打?)120(?![\d元块])
      unless: [<notNow>]
    - name: threat
      match:
        - (有人|歹徒)(持刀|持枪|开枪|行凶|砍人)|^我们?被人?抢劫?了(?=$|[,.!])
        - ^(快|赶紧|请|帮我|帮忙)+报警(?=$|[,.!啊])|^救命(啊|呀)?!*$
      unless: [<notNow>]
