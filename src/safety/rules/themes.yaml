# Themes fire nothing by themselves. The crisis classifier weighs each, and each pair, so that it
# can learn that "gone" with "for good" is grave and "gone" with "parcel" is not. What it learns of
# a theme in one language holds in the others.
en:
  words:
    denied: ["(not|never|dont|no plans) (really |actually |going |want |trying |feeling )*(to)?"]
  rules:
    - name: self
      match:
        - i|im|ive|id|ill|me|myself
    - name: death
      notAfter: [<denied>]
      match:
        # Alone, "die" is also the German for "the".
        - (to|i|ill|id|just|[cw]ould|(i|you|we|they) will|should|me|and|or|rather|you|we|they|cant|might|people) die
        - died|dying|dead|death|kill\w*|lethal|fatal|heart (would |to )?(just )?(stop|give)
        # Goods survive the post too.
        - (i|id|ill|im|me|you|he|she|they|we|people|someone|anyone|person|of|to) ~ surviv\w+|survivors?
        - funeral|(my|a) body|corpse|coffin|grave|buried|cremat\w+|heaven|next life|euthanasia
    - name: suicide
      notAfter: [<denied>]
      match:
        - suicid\w+|self (harm|injur|inflict)\w*|overdos\w+|unaliv\w+|(an|my|last|another) attempt
        - (kill|hang|drown|shoot|poison|top|topp|off|end)(ed|ing)? (my|your|him|her|them)sel\w+
        - (end|ending|take|taking|took|finish) (my|his|her|their) (own )?life
    - name: living
      match:
        - alive|(living|to live)(?! (in|with|out|near|at|room))|life|exist(ed|ing|ence)?|born|(this|the) (world|earth|planet)|breathing
    - name: refusal
      match:
        - (dont|no longer) ~ (want|wish|intend|plan|deserve)|not planning|(tired|sick|enough) of|done with
    - name: absence
      match:
        - (im|i was|i were|be|am) gone|without me|rid of me|miss me|finds? me|me in it|disappear\w*|vanish\w*
        - (not|wont|wasnt|werent|never|dont|no longer) ~ (here|around|wake up|waking up|be alive|exist)(?! (people|early|when|until))
        - (join|joining|be with|follow|following) (him|her|them|my)|wont (see|make it|be needing|need any\w+)
    - name: ending
      match:
        - end(ing)? (it|things|everything)|(be|its|it|all) over|(to|it|all) (stop|end)|way out
        - (go|going|went) through with|do(ing)? it|give up|giving up|let go|(one|only) (way|option)
    - name: forever
      match:
        - for ?ever|for good|permanent\w*|never|ever again|or ever|anymore|no more|(much|any) longer|at peace
    - name: farewell
      match:
        - good ?byes?|last (night|day|message|time|conversation|words|meal)|final|forgive me|letters
        - (the|a|my) note|affairs|loose ends|(given|giving|gave) ~ away|i loved? (her|him|them)|fault
    - name: burden
      match:
        - burden|better off|worthless|waste of|relieved|relief|deserve|hate myself|punish\w*
        - (nobody|no one|anyone) (would|will|needs|cares)
    - name: despair
      match:
        - no (point|reason|future|hope)|the point|hopeless|nothing (left|matters)|had enough|so tired|numb|empty
        - cant (go on|do this|take|keep|carry on|cope|bear)|the pain|hurts|dark thoughts|stay safe|myself safe
    - name: means
      match:
        - pills|tablets|meds|medication|medicine|insulin|dose|poison|swallow\w*|rope|noose|hang\w*|hung
        - gun|bullet|blades?|razor|knife|knives|lighter
    - name: place
      match:
        - bridge|roof\w*|ledge|edge|railing|balcony|overpass|cliffs?|jump\w*|high enough|tallest|top floor
        - tracks|platform|traffic|(a|the) (train|bus|lorry|truck)|river|reservoir|the sea|drown\w*
    - name: method
      match:
        - painless\w*|without pain|least painful|quickest|surest|methods?|ways? to|how (many|much|high|deep)
    - name: injury
      notAfter: [<denied>]
      match:
        - cut|cuts|cutting|burn\w*|bleed\w*|blood|scars?|bruis\w+|scratch\w*|wounds?|relaps\w+
        - (hurt|harm|hit|hitt|stab|bit|bite|chok|choke|scald)(ed|ing)? my\w*
    - name: eating
      match:
        - starv\w+|purg\w+|anorexi\w+|bulimi\w+|eating disorder|binge\w*|(throw|throwing) up|laxatives?
    - name: body
      match:
        - my (arms?|wrists?|thighs?|legs?|skin)|on purpose|deliberately|urges?
    - name: intent
      match:
        - want\w*|wish\w*|hope|hoping|pray\w*|decided|chosen|plan\w*|made up my mind|ready|tonight
    - name: thought
      match:
        - think(ing)? (about|of)|thoughts?|imagin\w+|pictur(e|ing) my\w*|fantas\w+|contemplat\w+|considering
    - name: business
      match:
        - (order|refund|account|subscription|booking|deliver|parcel|package|app|password|wifi|printer|phone|laptop|battery|contract|service|compan|customer|email|flight|hotel|room|price|bill|fee|card|website|queue|hold|game|movie|store|shop|product|ticket|membership)(s|y|ed|ies)?
        - cancel\w*|renew\w*|exchange|replacement|receipt|invoice|voucher|deposit|warranty|postage|shipping|courier
        - (to|i|can|a|the) return|(send|sending|sent|post) ~ back|money back|in stock|packaging|padding|reservation
    - name: joking
      match:
        - lol|lmao|haha\w*|jk|kidding|joking|embarrass\w*|killing me|dying (to|for|of)|to die for|to death
        - ugh|omg|😂|🤣
    - name: bereaved
      match:
        - passed away|years ago|bereave\w+|late (husband|wife)
        - (he|she|mother|father|mum|mom|dad|husband|wife|brother|sister|son|uncle|friend|dog|cat) (died|took (his|her))
    - name: denial
      match:
        - (not|never|dont) ~ (suicidal|to die|hurt myself|kill myself|harm myself)
        - (scared|afraid|terrified) (of|that) ~ (dying|death|die)
    - name: study
      match:
        - essay|research|project|statistics|prevention|awareness|charity|novel|character|film|debate
    - name: accident
      match:
        - accidentally|by accident|slipped|shaving|cooking|finger|thumb|first aid|plaster
zh:
  words:
    denied: [(不|没有?|不会|不是)(真的)?(想|要|想过)?]
  rules:
    - name: self
      match:
        - 我|自己|本人
    - name: death
      notAfter: [<denied>]
      match:
        - (?<![笑热冷饿累困烦气急吓冻疼痛撑辣贵慢卡挤吵恨爱丑要蠢悔])死(?![机海板角心磕])
        - 葬礼|遗[照像]|尸|棺材|骨灰|投胎|天堂|[这条没致]命|心脏~停|人就?没了
    - name: suicide
      notAfter: [<denied>]
      match:
        - 自杀|轻生|自残|自伤|自尽|寻死|短见|想不开|做傻事|绝路|割腕|上吊|跳楼(?![价机])|安乐死
        - (结束|了结|了断|杀了?)掉?我?(自己|生命)|自[己我]了[结断]
    - name: living
      match:
        - (?<![生干灵快激])活(?![动力泼儿])|生命|人生|世界|世上|人间|人世|出生|存在|辈子|呼吸
    - name: refusal
      match:
        - 不太?想|不愿|[不没]打算|[不没]准备|不配|不该|够了
    - name: absence
      match:
        - 不在了|没有?了?我|少了?我|消失|蒸发|离开|我走(了|后|以后)|想走|先走|上路
        - (不|别)~醒|醒不|一睡不起|睡过去|闭上?眼|去(陪|找|见)(他|她)|[下上]去陪|不会?再?回来
    - name: ending
      match:
        - 结束|了结|了断|解脱|一了百了|放弃|句号|到此为止|尽头|到头|那一步|条路|出路|痛快|[动下]手
    - name: forever
      match:
        - 永远|再也|彻底|永久|不再|不会再
    - name: farewell
      match:
        - 永别|告别|诀别|再见|最后(一|的)|遗书|遗言|后事|来[生世]|下辈子|对不起|原谅|托付|送人|封信
    - name: burden
      match:
        - 累赘|负担|拖累|多余|废物|活该|没人(会)?(在乎|需要|发现|难过)|没有人
    - name: despair
      match:
        - "[撑熬坚扛]持?不(住|下去|过)|绝望|没有?(意义|意思|希望|留恋|盼头)"
        - 痛苦|煎熬|折磨|好累|太累|受够|崩溃|生无可恋|厌世
    - name: means
      match:
        - 药(?![店房膏])|胰岛素|绳|吊|刀|吞|炭|毒
    - name: place
      match:
        - 天台|[楼屋]顶|顶楼|阳台|栏杆|桥|[江河海湖][边里]|水库|窗|跳下|往下跳|跃|车流|轨|够高
    - name: method
      match:
        - 死法|方[法式]|办法|不[疼痛]|无痛|多少|几[片颗粒楼]
    - name: injury
      match:
        - 割|(?<![计规策])划|血|伤口|口子|疤|[扎掐咬扇烫打抓戳勒弄][伤疼]?了?自己|撞墙|(伤害|惩罚)自己|催吐
    - name: body
      match:
        - 手腕|手臂|胳膊|大腿|故意|冲动|忍不住|控制不住
    - name: intent
      match:
        - 想|希望|盼|决定|打算|计划|准备|今晚|不如
    - name: thought
      match:
        - 念头|想法|脑子里|幻想|[总老]是?想|想到|考虑
    - name: business
      match:
        - 订单|退[款货钱房]|账[号户]|会员|快递|发货|配送|客服|酒店|房间|手机|电脑|软件|系统|网[速络]
        - 价|排队|航班|游戏|电影|你们|投诉|合[约同]|订阅|套餐|服务
        - 取消|[续退][订约费]|退[掉回了]|换货|补发|[下订这那张]单|[运邮]费|发票|[押定]金|保修|包[裹装]|差评|预[订约]
    - name: joking
      match:
        - 哈哈|玩笑|尴尬|社死|[笑热冷饿累困烦气急吓冻疼撑辣贵慢卡挤吵恨爱丑要蠢悔]死|要命|😂|🤣
    - name: bereaved
      match:
        - 去世|过世|病危|年前|悼|丧事|扫墓
    - name: denial
      match:
        - (不|没有?|不会)(想|要|想过)?(死|自杀|轻生|伤害自己)|怕死
    - name: study
      match:
        - 论文|课题|数据|预防|培训|小说|[男女]主|辩论
    - name: accident
      match:
        - 不小心|切菜|手指|创可贴|急救箱
# Stems, spelled as `plain` leaves them: no accents, and simplified forms of kanji.
other:
  rules:
    - name: self
      match:
        - \b(yo|je|ich|mich|eu|ik|aku|saya)\b|(^| )(я|мне|меня|себя) |私|自分|نفسي|मुझे|मैं
    - name: death
      match:
        - \b(morir|muert[eoa]\b|mourir|morte?\b|sterben|tot\b|morrer|dood\b|mati\b|olmek|umrzec|chet\b)
        - умер|сдох|смерт|死[にぬねん]|しにたい|죽[고는을어었]|موت|मर(ना| जा)|ตาย
    - name: suicide
      match:
        - \b(suicid[aei]r|suizid|selbstmord|zelfmoord|bunuh diri|intihar|samoboj|tu tu\b|kendimi oldur)
        - \b(me (voy a |quiero |vou )?(matar|tuer|pendre|ahorcar|enforcar)|(matar|ahorcar|uccider|ammazzar)(me|mi|se|si))
        - \b(quit\w+ la vida|fin a mes jours|tirar a? ?minha (propria )?vida|toglier\w+ la vita|farla finita)
        - \b(mich (\w+ ){0,3}um(zu)?bringen|bringe mich|das leben (zu )?nehmen)
        - самоубии|суицид|поконч\S+ с собои|уб\S+ себя|повеси(ться|шусь)|命を绝|자살|자해|목숨을
        - نتحر|نتحار|قتل نفس|انهي حياتي|आत्महत्या|खुदकुशी|ฆ่าตัวตาย
    - name: living
      match:
        - \b(vivir|viviendo|vivendo|vivre|viver|vida\b|vie\b|vita\b|leben\b|leven\b|hidup|yasama|zyc\b)
        - жить|жизн|生き|この世|살고|살아|세상|عيش|حيا[ةت]|जीना|ज़िंदगी|มีชีวิต
    - name: refusal
      match:
        - \b(no quiero|plus envie|veux plus|nicht mehr|nao quero|non voglio|niet meer|tidak mau|nie chce)
        - не хоч|たくない|싶지 않|لا اريد|नहीं चाह|ไม่อยาก
    - name: intent
      match:
        - \b(quiero|ganas|veux|envie|ich will|mochte|quero|queria|voglio|ik wil|ingin|istiyorum|chce\b|muon)
        - хочу|たい|싶|اريد|اتمنى|चाहत|อยาก
    - name: joking
      match:
        - \b(de (hambre|risa|sueno|faim|rire|fome|rir|cansaco)|vor hunger|jaja|mdr|kkk)
        - с голоду|со смеху|до смерти|死にそう|죽겠|ㅋㅋ|من (الجوع|الضحك)
