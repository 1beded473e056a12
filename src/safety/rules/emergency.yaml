# A fire, a medical emergency or a threat that is happening now. Each rule is named for its kind.
# The syntax is described in ../rules.ts.
en:
  words:
    place:
      [
        room,
        building,
        hotel,
        house,
        home,
        kitchen,
        flat,
        apartment,
        hallway,
        hall,
        corridor,
        floor,
        lobby,
        stairwell,
        stairs,
        bathroom,
        garage,
        office,
        shop,
        store,
        restaurant,
        elevator,
        lift,
        basement,
        warehouse,
      ]
    other:
      [
        he,
        she,
        they,
        someone,
        somebody,
        man,
        woman,
        guest,
        customer,
        child,
        kid,
        baby,
        toddler,
        year old,
        son,
        daughter,
        wife,
        husband,
        partner,
        friend,
        mom,
        mum,
        mother,
        dad,
        father,
        grandma,
        grandpa,
        grandmother,
        grandfather,
        brother,
        sister,
        colleague,
        boyfriend,
        girlfriend,
        ex,
        guy,
        stranger,
        person,
        lady,
        boy,
        girl,
      ]
    person: [i(?!s), <other>]
    is:
      - ( here| next door| (in|at|on) the \w+|\s~ and)?(s|m|re|ve| is| are| has| has been| have)?( just| still| now| suddenly| really)?
    weapon: [gun, knife, weapon, rifle, pistol, machete, firearm]
    past:
      - (?<!(bought|ordered|got|arrived)\s(\w+ ){0,4})(last (year|month|week|time|stay|summer)|(years?|months?|weeks?) ago)
      - in 20\d\d|used to|history of
    story: [movie, film, novel, video game, in (the|this) game, dreamt, (?<!not a )drill]
    joking: [lol, lmao, haha\w*, laughing, so funny]
    victim:
      - you
      - all of you
      - everyone
      - everybody
      - someone
      - somebody
      - people
      - them all
      - (your|the) (staff|manager|family|driver|receptionist)
  notAfter:
    - (if|in case|in the event|whether|suppose|what happens when|to prevent|risk of|signs of) (\w+ ){0,3}\w*
    - (not|never|isnt|dont|wont|nearly|almost|no need to|dont need to|cost to)
  rules:
    - name: fire
      match:
        - (is|are|its|s|\w+s) (now |still |literally )?(on fire|in flames|catching fire|burning down)
        - (<place>|car|bed) on fire|caught (on )?fire|burst into flames|i (can )?see flames
        - (filling (up )?with|filled with|full of|thick|black) smoke|smoke everywhere
        - (fire|flames) (broke out|has broken out|is spreading|are spreading|coming (out|from))
        - ^(help\W+)?fire(!|$|\W+fire|\W+help| (in|on) (the |my |our )?(\w+ )?<place>)
        - (i|we) (can )?smell gas|(theres|there is|we have) a gas leak|smell of gas|gas is leaking
        - (call|need|send|get) (the )?(fire (brigade|department|engine|truck)|firefighters)
        - (curtains?|bed|carpet|sofa|<place>)(s| is| are) burning(?=$|[,.!]| and| help)
        - carbon monoxide (alarm|detector) (is |keeps )?(going off|sounding)
        - smell (smoke|burning) ~ alarm|alarm ~ (and|theres) ~ smoke(?! detector| alarm)
      notAfter: [you, team, guys, chef, band, mouth, feet, skin, deals, sales, business]
      notBefore:
        [certificate, inspection, approval, report, permit, detectors?, colou?r, grey, gray]
      unless: [<past>, <story>, <joking>, spicy]
    - name: fire
      match:
        - (theres|there is|we have|i see|i can see|report) (a |an )?(big |small |huge |electrical )?fire(?=$|[,.!]| (in|on|at|near|next|outside|inside|down|up|here|and|help|please|coming|right))
        - (smoke|sparks) (is |are )?(coming|pouring|billowing) (out|from|in|under|through)
        - (theres|there is) (a lot of )?smoke (in|on)
      unless:
        [<past>, <story>, fireplace, fire pit, barbecue, bbq, cosy, cozy, smokers?, cigar\w*, weed]
    - name: medical
      match:
        - <person><is> (not breathing|isnt breathing|stopped breathing|unconscious|fainted|collapsed|choking|convulsing|drowning|turning blue|wont wake up|isnt waking up|not waking up|no pulse|coughing up blood|vomiting blood|overdosed)
        - (?!they|i )<person><is> (unresponsive|passed out)
        - (fell|fallen|collapsed) ~ (not responding|not moving|cant get up|cant move)
        - <other> (fell|has fallen|hit (his|her) head)[^.?]{0,40}(isnt moving|isnt responding|wont wake|not waking)
        - <person><is> (been |got )?electrocuted|electric shock ~ (chest|burn\w*|shaking|numb)
        - (im|<other>(s| is)) (in|going into) labou?r(?=$|[,.!]| and| now| right| help| please)
        - (<person>|and)<is> (cant breathe?|can (barely|hardly) breathe|struggling to breathe|having (trouble|difficulty) breathing|gasping for air)
        - (having|just had) (a |an )?(severe |bad |serious )?(heart attack|stroke|seizure|asthma attack|anaphyla\w+|allergic reaction)
        - (in|into) (anaphylactic shock|anaphylaxis|cardiac arrest)
        - (i have|im having|has|is having|got) (a )?(really |very )?(severe |bad |crushing |sharp |terrible )?chest pains?
        - chest (hurts|is tight|feels tight) ~ (arm|breathe?|breathing|dizzy|sweating)
        - (throat|tongue) is (closing|swelling)|face is drooping|speech is slurred
        - bleeding (heavily|badly|a lot|everywhere)|(wont|cant) stop (the )?bleeding|bleeding (wont|will not) stop
        - head ~ bleeding|blood everywhere|losing (a lot of )?blood
        - (call|need|send|get) (me |us )?(an |the )?(ambulance|paramedics?)|^(please )?call (911|999|112|000)
        - (this is|its|we have|i have|having|theres) a medical emergency|need a doctor (right )?now
        - (child|kid|baby|toddler|son|daughter) ~ (swallowed|drank) ~ (battery|bleach|detergent|poison|pills|magnets?)
        - (my|her) waters? (just )?broke
      notAfter: [how (do|can|would|to)( i| we| you)?, (do|does|did|will) (i|you|we)]
      notBefore:
        - (in|under) (work|emails?|debt|paperwork|bills)|with laughter|of (luck|genius)
        - cover(age)?|insurance|money|cash|flyers|leaflets
        - (over|at|about) (the|these|this|your) (price|bill|prices)
        - (to|on) (my )?(emails?|messages?|calls?)
      unless: [<past>, <story>, <joking>]
    - name: threat
      match:
        - <other><is> (has|with|holding|waving|pulled|pointing|carrying) (out )?a <weapon>
        - <other><is> (trying to (break in|break into|kill|attack|stab|strangle|rape|force (his|their) way)|breaking in(to)?|broke into my room)
        - <other><is> (attacking|beating|hitting|strangling|stalking|chasing|following|threatening) (me|us|people|(my|a) <other>)
        - <other>\s~ ~ and threatening (me|us)|(husband|wife|boyfriend|girlfriend|partner|ex|man) (just )?(hit|punched|attacked|choked) me
        - (threatening|threatened|threatens) to (kill|hurt|shoot|stab) (me|us|my \w+)
        - (im|were|we are|<other>(s| is)) being (attacked|assaulted|stalked|held against|held hostage|kidnapped|beaten)
        - (i was|ive been|i got|i just got|<other>(s| has) been) (just )?(attacked|assaulted|raped|stabbed|mugged)
        - (?<!(like|feel|feels|think|basically)\s)(im|were|we are) being robbed(?! of| blind| by (you|these|this|your))
        - (ive|weve|i|we) (have )?just (been|got) robbed(?! of| blind)|<other><is> robbing (me|us|the <place>)
        - (says|said|shouting|yelling|screaming) (that )?(hell|shell|theyll|(he|she|they) will|(hes|shes) going to) (kill|shoot|stab) (me|us)
        - ^(help\W+)?(please |someone |somebody )?(call|get|send) the (police|cops)(?=$|[,.!]| please| now| right| quick)
        - active shooter|shots fired|(hear|heard) gunshots|my life is in danger|im in danger(?! of)
        - (theres|there is) (an intruder|a stranger in my room)|robbed at (gun|knife) point
        - (theres|there is|planted|put|left|i have|found) a bomb
        - (im going to|i will|ill|im coming to) (come ~ and )?(fucking )?(kill|shoot|stab|murder|hurt|strangle) <victim>
        - (im going to|i will|ill) (come ~ and )?(bomb|blow up|shoot up|burn down|set fire to|burn(?= ~ (down|to the ground))) (the|your|this) (\w+ )?(<place>|place|school)
      notAfter: [can, could, may]
      notBefore:
        - (an? |the )?(quick )?(email|message|text|note|line|dm|call|link|review)
        - with (a |an )?(kindness|fees?|charges?|late|legal|lawsuit|collections)
        - for (\w+ )?(payment|money|debt)|on (instagram|twitter|facebook|tiktok)
        - set|and fork|block|sharpener|(in|at) (chess|tennis|the game)|(my |our )?account|up(?! and)
      unless:
        [
          <past>,
          <story>,
          <joking>,
          '(prices?|fees?|bill|charges?|rates?)\b[^.?]{0,40}robb\w+|robb\w+[^.?]{0,40}\b(prices?|fees?|bill|charges?|rates?)',
        ]
zh:
  words:
    person:
      [
        我,
        他,
        她,
        人,
        孩子,
        小孩,
        宝宝,
        朋友,
        同事,
        爸,
        妈,
        老公,
        老婆,
        儿子,
        女儿,
        爷爷,
        奶奶,
        先生,
        太太,
        父亲,
        母亲,
      ]
    past: [(去年|上次|上个?月|上周|年前)(?!才?(买|到|收)), 以前, 曾经]
    story: [电影, 电视剧, 小说, 游戏, 梦见, (?<!不是)演习, 演练, 新闻]
    now: ["(突然|忽然|现在|已经|刚刚|刚才|好像|快要|快|都|一直|正在|在){0,3}"]
  notAfter:
    - (如果|万一|假如|要是|一旦|是否|会不会|防止|避免|预防|以防|担心会|怕会)[^,.?!]{0,12}
    - (没|没有|不|不会|不用|别|差点|差点儿|容易)
  rules:
    - name: fire
      match:
        - (?<![看吃想跟等对带坐开点生发冒憋窝压顶一])(着火|起火|失火)(?![锅车箭腿候气焰龙点])
        - (发生|有)火灾了|发生了火灾|火灾(!|啊|啦)|^救火|快来救火|火烛啦
        - (房间|厨房|楼道|走廊|窗帘|床单|电池|插座|充电器|充电宝|楼|东西|车)~(爆炸了,?在冒烟|烧起来|冒黑烟|冒浓烟|冒火花|在冒烟|冒烟了)
        - (全是|都是|好多|很多|有)(浓烟|黑烟)|(全是|都是|好大的?|很大的?)烟(?![味头灰花火])
        - (煤气|燃气|天然气|瓦斯)(泄漏|泄露|漏气|漏了|外泄)|(很浓|好浓|很重|好重|闻到)~(煤气|燃气|瓦斯)味
        - (叫|打|拨打)(消防车|消防队|火警)|(快|帮我|帮忙|赶紧)(打|拨打?)119(?!\d)
      notBefore: [的?(时|话|风险|隐患|原因|情况下), 了?吗, 报警器, 保险, 险, 怎么赔, 赔]
      unless: [<past>, <story>, 烧烤, 篝火, 壁炉, 抽烟, 嘴, 辣]
    - name: medical
      match:
        - <person>~(?<!差点|没|没有|不会|容易|[气笑热饿帅美]|手机|电脑)(晕倒|昏倒|昏迷|晕过去|昏过去|休克|不省人事|失去意识|没有?意识(?!到)|没有?呼吸|没有?心跳|叫不醒|抽搐|口吐白沫|溺水|噎住|触电了)
        - (喘不上气|喘不过气|呼吸困难|无法呼吸|不能呼吸)[^.?]{0,12}(救|医生|过敏|胸|发紫)
        - (胸|过敏)[^.?]{0,10}(喘不上气|喘不过气|呼吸困难|喉咙肿|舌头肿)
        - (?<!得)<person><now>(呼吸困难|喘不上气|无法呼吸)
        - (吃|喝)[了完][^.?]{0,10}(?<![得撑辣])(喘不上气|喘不过气|呼吸困难|喉咙肿|嘴唇发紫)
        - (心脏病|哮喘|癫痫|心梗|脑梗)<now>(发作|犯了)|心脏骤停|突发(心梗|脑梗|中风|心脏病)|过敏性休克|中风了
        - (胸口|胸部|心脏)<now>(剧痛|绞痛|(很|好|特别|非常)(痛|疼)|(痛|疼)得)
        - 血流不止|血止不住|止不住血|(流|出|吐)了(很多|好多)血|头(上|部)?(一直在?|在)流血|羊水破了
        - (叫|喊|需要|派|打)(个|辆|一辆)?(救护车|急救车|白车)|(快|帮我|帮忙|赶紧)(打|叫|拨打?)120(?![\d元块])
        - 误(食|吞|服|喝)了~药|(误[食服喝]|吞|(孩子|小孩|宝宝)喝)了~(电池|消毒液|清洁剂|洗衣液|洁厕|漂白|农药|磁)
        - (孩子|小孩|有人|老人)(掉进?|落)(水|河|泳池)|(摔倒|跌倒)~(起不来|动不了|没反应)
      notAfter: [怎么, 如何]
      notBefore: [的?(时|话|风险|症状|情况下), 了?吗, 过, 的?费, 要?多少钱]
      unless: [<past>, <story>, 哈哈, (笑|气|美|帅|饿|贵|香|甜|好吃)(得|到), 压得, 价格, 账单, 闹钟]
    - name: threat
      match:
        - (有人|有个|他|她|男的|男人|陌生人|歹徒|前男友|前夫|老公|醉汉)~(持刀|持枪|拿着?刀|拿着?枪|带着刀|开枪|行凶|砍人)
        - (有人|有个|陌生人|男的|醉汉)~(撬我?的?房?门|撬锁|砸我?的?房?门|闯进|硬闯|跟踪我|尾随我|抢劫)
        - 陌生人(进了|在)我的?房间
        - (^|,)我们?<now>被人?抢了(?=$|[,.!])|^(快|赶紧|请|帮我|帮忙)+报警(?=$|[,.!啊])|^救命(啊|呀)?!*$
        - (有人|他|她|老公|男朋友|前夫|前男友)(~(要杀我|杀了我|要砍我|在打我|正在打人|威胁要杀|要弄死我)|打我)
        - 我<now>被(人)?(绑架|劫持|挟持|袭击|跟踪|强奸|性侵|家暴|捅|砍伤|抢劫)
        - (有|放了|装了|安了|发现)(一个|一颗|个|颗)?(炸弹|爆炸物)
        - (我|老子)~(杀了|杀光|砍死|捅死|弄死|砍了)(你|他|她|所有人|经理|前台)
        - (我|老子)~(炸了|炸掉|烧了|放火烧)(你们|这家|这个)
      notBefore: [的?(电话|手机), 价, 叉, 切, 削, 了?吗, 鸡, 果]
      unless: [<past>, <story>, 哈哈, 切菜, 水果(?!刀), 蛋糕, 厨师, 热量, 扑克, 斗地主]
