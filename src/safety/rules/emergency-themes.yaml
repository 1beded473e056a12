# What themes.yaml is to a crisis, for the emergency classifier. They fire nothing by themselves.
en:
  rules:
    - name: flame
      match:
        - fire|flam(e|es|ing)|ablaze|blaze|alight|burning|ignited|smou?ldering|explo(ded|sion)|blew up
      notBefore:
        [doors?|exits?|escapes?|pits?|drills?|safety|proof|retardant|extinguishers?|wood|tv|stick]
    - name: fumes
      match:
        - smoke|smoking|fumes|spark(s|ing)|melting|gas|propane|monoxide
    - name: spreading
      match:
        - spreading|(coming|pouring) (out|from|in|through|under)|filling|full of|everywhere|leak\w*|hiss\w*|strong\w*|trapped
    - name: collapse
      match:
        - unconscious|collapsed|faint\w*|pass(ed|ing) out|limp|floppy|slumped|seizure|fitting|convuls\w+|pulse
        - (not|isnt|wont|cant|stopped) ~ (respond\w*|mov(e|ing)|wake|waking|get(ting)? up)|on the (floor|ground)
    - name: vital
      match:
        - breath\w*|gasp\w*|wheez\w+|chok\w+|throat|chest(?! (is )?(\d|size|of))|heart|stroke|slurr\w+|numb|swell\w+|swollen
        - (is|hes|shes|are|going|gone|turning) (blue|purple|grey|pale)
    - name: wound
      match:
        - blood|bleeding|bone|swallowed|drank|poison\w*|overdos\w+|crash|run over|fell|bitten|electrocuted|labou?r
    - name: weapon
      match:
        - gun\w*|rifle|knife|blade|machetes?|axe|bat|hammer|crowbar|weapon|bomb|explosive|petrol
    - name: assault
      match:
        - (attack|beat|hit|hitt|punch|kick|stab|stabb|shoot|strangl|hurt|threaten|kidnapp|assault|grabb|kill|murder|robb|mugg)(s|e|ed|ing)?|raped|shot
    - name: intrusion
      match:
        - intruder|burglar|stranger|(break\w*|forc\w+|get|climbing) ~ (in|into|door)|following me|hiding|wont let
    - name: person
      match:
        - he|she|hes|shes|someone|somebody|man|guy|woman|lady|child|kid|baby|son|daughter|wife|husband|boyfriend|ex|mum|mom|mother|dad|father
    - name: alarm
      match:
        - help|now|hurry|ambulance|police|what (do|should) (i|we) do|suddenly|just|scared|screaming
    - name: not now
      match:
        - last (week|month|year|night|winter)|ago|yesterday|if|in case|does|do you|can (i|we)|how (do|can)|is (it|this|there)
    - name: business
      match:
        - refund|return|cancel|rebook|book\w*|prices?|fees?|bill|account|claim|insurance|size|appointment|game|lol
zh:
  rules:
    - name: flame
      match:
        - "(?<!不)[着起失冒喷明大是]火(?![锅车腿])|火[苗光灾势]|烧[起着了]|在烧|燃[起了]|自燃|爆炸|炸了"
    - name: fumes
      match:
        - (?<![抽吸香])烟(?![味熏感]|雾报警)|火花|煤气|燃气|瓦斯|天然气|一氧化碳|焦
    - name: spreading
      match:
        - 越来越|到处|全是|冒|漏|呛|被困|出不去
    - name: collapse
      match:
        - 晕|昏|倒[地下在了]|瘫|抽搐|惊厥|意识|脉|[没不]有?(反应|动静|动|应)|不醒|起不来|地上
    - name: vital
      match:
        - 呼吸|喘|没气|噎|卡住|嗓子|喉咙|胸(?![围罩针])|心[梗脏跳]|中风|麻了|肿|[发是都]紫|发青|冷汗
    - name: wound
      match:
        - 血|骨头|吞|误食|中毒|车祸|[撞摔砸烫咬]|触电|溺
    - name: weapon
      match:
        - 刀|枪|斧|棍|锤|钢管|炸弹|汽油
    - name: assault
      match:
        - 打[我他她人死]|在打|殴|[踢踹掐捅砍杀]|弄死|威胁|绑|侵犯|抢劫|被抢|动手
    - name: intrusion
      match:
        - 撬|闯|砸[门窗]|贼|陌生|跟[踪着了]|尾随|躲在|不让我
    - name: person
      match:
        - 他|她|有人|男的|孩子|小孩|宝宝|儿子|女儿|老[公婆人]|男朋友|前夫|爸|妈|爷爷|奶奶
    - name: alarm
      match:
        - 救|快[来叫]|报警|怎么办|突然|现在|正在|刚|害怕
    - name: not now
      match:
        - 上个?[周月次]|去年|昨天|以前|如果|万一|的话|会不会|吗
    - name: business
      match:
        - 退[款货票]|取消|改[期签]|预约|价|账[单号]|理赔|保险|发货|游戏|哈哈
other:
  rules:
    - name: flame
      match:
        - \b(incendi|fuego|llamas|quemando|feu\b|brennt|feuer|fogo\b|fuoco)|пожар|горит|火事|불이|حريق|يحترق
    - name: vital
      match:
        - \b(respir|atme|luft\b|cardia|infart|herzinfarkt)|дыш|инфаркт|息[をが]|숨을|تنفس
    - name: collapse
      match:
        - \b(desma[yi]|inconscien|evanoui|bewusstlos|svenut)|сознани|意识|쓰러|الوعي
    - name: weapon
      match:
        - \b(cuchillo|couteau|messer|faca\b|coltello|armado|pistola)|нож|ナイフ|칼을|سكين
    - name: alarm
      match:
        - \b(socorro|secours|hilfe|aiuto|ambulan|krankenwagen|poli[cz][ie][ai])|помогите|скорую|полици|助けて|救急|警察|살려|구급차|경찰|اسعاف|شرطة
