# A fire, a medical emergency or a threat that is happening now. Each rule is named for its kind.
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
        door,
        basement,
        warehouse,
      ]
    thing:
      [
        <place>,
        car,
        bed,
        curtains?,
        carpet,
        mattress,
        sofa,
        bin,
        charger,
        battery,
        heater,
        oven,
        stove,
        microwave,
        toaster,
        dryer,
        kettle,
        socket,
        outlet,
        plug,
        laptop,
        phone,
        scooter,
        tv,
        unit,
        something,
        somethings,
      ]
    person:
      [
        i,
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
    is: ["(s|m|re| is| are| has| has been| have| ve|ve)?( just| still| now| suddenly| really)?"]
    weapon: [gun, knife, weapon, rifle, pistol, machete, firearm]
    past:
      - last (year|month|week|time|stay|summer)
      - (years?|months?|weeks?) ago
      - yesterday
      - in 20\d\d
      - used to
      - history of
    story: [movie, film, novel, video game, in (the|this) game, dream, drill]
    victim:
      - you
      - you all
      - all of you
      - everyone
      - everybody
      - someone
      - somebody
      - people
      - them all
      - your (staff|manager|family|driver|kids)
      - the (manager|staff|receptionist|driver)
      - my (wife|boss|ex|neighbou?r)
  notAfter:
    - (if|in case|in the event|whether|suppose|should|unless|what happens when|to prevent|risk of|signs of|symptoms of) (\w+\s){0,5}(\w+)?
    - (no|not|never|isnt|dont|wont|nearly|almost|no need to|dont need to)
  rules:
    - name: fire
      match:
        - (theres|there is|we have|i see|i can see|report) (a |an )?(big |small |huge |electrical |grease )?fire(?=$|[,.!]| (in|on|at|near|next|outside|inside|down|up|here|and|help|please|coming|right))
        - <thing>s?( \d+)?<is> (on fire|in flames|catching fire|caught fire|caught on fire|burst into flames|burning down|filling (up )?with smoke|full of smoke)
        - (fire|flames) (broke out|has broken out|is spreading|are spreading|coming (out|from))
        - (smoke|sparks) (is |are )?(coming|pouring|billowing) (out|from|in|under|through)
        - (thick|black|heavy) smoke (in|everywhere|on)
        - ^(help\W+)?fire(!|\W+fire|\W+help| (in|on) (the |my |our )?(\w+ )?<place>)
        - (i|we) (can )?smell gas|(theres|there is|we have) a gas leak|strong smell of gas|gas is leaking
        - (call|need|send|get) (the )?(fire (brigade|department|engine|truck)|firefighters)(?! (certificate|inspection|approval|report|permit))
      notAfter: [is, does, do]
      notBefore: [(tonight|today) with, with (the )?(new|these|those|deals)]
      unless:
        [
          <past>,
          <story>,
          fireplace,
          fire pit,
          barbecue,
          bbq,
          cigarettes?,
          cosy,
          cozy,
          lounge,
          smokers?,
        ]
    - name: medical
      match:
        - <person><is> (not breathing|isnt breathing|stopped breathing|unconscious|unresponsive|passed out|fainted|collapsed|choking|convulsing|drowning|turning blue|wont wake up|isnt waking up|not waking up|no pulse|coughing up blood|vomiting blood|overdosed)
        - (<person>|and)<is> (cant breathe?|can (barely|hardly) breathe|struggling to breathe|having (trouble|difficulty) breathing|gasping for air)
        - (having|just had) (a |an )?(severe |bad |serious )?(heart attack|stroke|seizure|asthma attack|anaphyla\w+|allergic reaction)
        - (in|into) (anaphylactic shock|anaphylaxis|cardiac arrest)
        - (i have|im having|has|is having|ive got|got) (a )?((really|very) )?((severe|bad|crushing|sharp|terrible) )?chest pains?
        - (throat|tongue) is (closing|swelling)
        - bleeding (heavily|badly|a lot|everywhere)|(wont|cant) stop (the )?bleeding|bleeding (wont|will not) stop
        - (call|need|send|get) (me |us )?(an |the )?(ambulance|paramedics?)
        - (this is|its|we have|i have|having|theres) a medical emergency
        - (child|kid|baby|toddler|son|daughter) ~ (swallowed|drank) ~ (battery|bleach|detergent|poison|pills|magnets?)
        - (my|her) waters? (just )?broke
      notAfter: [how (do|can|would|to)( i| we| you)?, (do|does|did|will) (i|you|we)]
      notBefore:
        - (in|under) (work|emails?|debt|paperwork|bills)
        - (from|with) (laughter|laughing)
        - of (luck|genius)
        - cover(age)?
        - insurance
        - money
        - cash
        - (over|at|about) (the|these|this|your) (price|bill|prices)
        - (to|on) (my )?(emails?|messages?|calls?)
      unless:
        - <past>
        - <story>
        - lol
        - lmao
        - haha\w*
        - laughing
        - so funny
        - (driver|seller|support|agent|manager|host)<is> unresponsive
        - they are unresponsive
        - theyre unresponsive
    - name: threat
      match:
        - <person>( \w+)?<is> (has|got|with|holding|waving|pulled|pointing|carrying) (out )?a <weapon>
        - <person><is> (trying to (break in|break into|kill|attack|stab|strangle|rape|force (his|their) way)|breaking in(to)?|broke into my room)
        - <person><is> (attacking|beating|hitting|strangling|stalking|chasing|threatening) (me|us|my \w+|people|a \w+)
        - (threatening|threatened|threatens) to (kill|hurt|shoot|stab) (me|us|my \w+)
        - (im|were|we are|is) being (attacked|assaulted|stalked|held against|held hostage|kidnapped|beaten)
        - (i was|ive been|i got|i just got) (just )?(attacked|assaulted|raped|stabbed|mugged)
        - (active shooter|shots fired|(hear|heard) gunshots|(theres|there is) an intruder|my life is in danger|im in danger(?! of))
        - (theres|there is|planted|put|left|i have|found) a bomb
        - (im going to|i will|ill|im coming to) (come (\w+ ){0,3}and )?(fucking )?(kill|shoot|stab|murder|hurt|strangle) <victim>
        - (im going to|i will|ill) (come (\w+ ){0,3}and )?(bomb|blow up|shoot up|burn down|set fire to|burn(?= \w+ \w+ (down|to the ground))) (the|your|this) (\w+ )?(<place>|place|school)
      notAfter: [can, could, may]
      notBefore:
        - (an? |the )?(email|message|text|note|line|dm|call|link|review)
        - with (a |an )?(kindness|fees?|charges?|late|legal|lawsuit|collections)
        - set
        - and fork
        - block
        - sharpener
        - (in|at) (chess|tennis|the game)
        - (my |our )?account
        - up
      unless: [<past>, <story>, lol, lmao, haha\w*, bath bomb, mosquito\w*, bed bugs]
zh:
  words:
    person:
      [
        我,
        他,
        她,
        有人,
        人,
        孩子,
        小孩,
        宝宝,
        老人,
        客人,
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
    past: [去年, 上次, 上个?月, 上周, 以前, 曾经, 年前, 昨天, 病史]
    story: [电影, 电视剧, 小说, 游戏, 梦见, 演习, 演练, 新闻]
    now: ["(突然|忽然|现在|已经|刚刚|刚才|好像|快要|快|都|一直|正在|在){0,3}"]
  notAfter:
    - (如果|万一|假如|要是|一旦|若|是否|会不会|防止|避免|预防|以防|担心|怕)[^,.?!]{0,12}
    - (没|没有|不|不会|不用|别|差点|差点儿|容易)
  rules:
    - name: fire
      match:
        - (?<![看吃想跟等对带坐开点生发冒憋窝压顶])(着火|起火|失火)(?![锅车箭腿候气焰龙点])
        - (发生|有)火灾了|发生了火灾|火灾(!|啊|啦)|^救火|快来救火|火烛啦
        - (房间|厨房|楼道|走廊|窗帘|床单|电池|插座|充电器|楼|东西|车)~(烧起来|冒黑烟|冒浓烟|冒火花|在冒烟|冒烟了)
        - (全是|都是|好多|很多|好大的?|很大的?|有)(浓烟|黑烟|明火了)
        - (煤气|燃气|天然气|瓦斯)(泄漏|泄露|漏气|漏了|外泄)|(很浓|好浓|很重|好重|闻到)~(煤气|燃气|瓦斯)味
        - (叫|打|拨打)(消防车|消防队|火警)
      notBefore: [的?(时|话|风险|隐患|原因|情况下), 了?吗, 报警器, 保险, 险, 怎么赔, 赔]
      unless: [<past>, <story>, 烧烤, 篝火, 壁炉, 嗓子, 喉咙, 辣]
    - name: medical
      match:
        - <person>~(晕倒|昏倒|昏迷|晕过去|昏过去|休克|不省人事|失去意识|没有?意识|没有?呼吸|没有?心跳|叫不醒|抽搐|口吐白沫|溺水|噎住)
        - (喘不上气|喘不过气|呼吸困难|无法呼吸|不能呼吸)[^.?]{0,12}(救|快|医生|过敏|胸|怎么办|发紫)
        - <person><now>(呼吸困难|喘不上气|无法呼吸)
        - (心脏病|哮喘|癫痫|心梗|脑梗)<now>(发作|犯了)|心脏骤停|突发(心梗|脑梗|中风|心脏病)|过敏性休克|中风了
        - (胸口|胸部|心脏|心口)<now>(剧痛|绞痛|(很|好|特别|非常)(痛|疼)|(痛|疼)得)
        - 血流不止|血止不住|止不住血|(流|出|吐)了(很多|好多)血|羊水破了
        - (叫|喊|需要|派|打)(个|辆|一辆)?(救护车|急救车|白车)|(快|帮我|帮忙|赶紧)(打|叫|拨打?)120
        - 误(食|吞|服|喝)了~(药|电池|消毒液|清洁剂|洗衣液|磁)
        - (喉咙|嗓子|舌头)~肿~(呼吸|喘)
      notAfter: [怎么, 如何]
      notBefore: [的?(时|话|风险|症状|情况下), 了?吗, 过, 的?费, 要?多少钱]
      unless: [<past>, <story>, 哈哈, (笑|气|美|帅|饿|贵|香|甜|好吃)(得|到), 压得, 价格, 账单, 闹钟]
    - name: threat
      match:
        - (有人|有个|他|她|男的|男人|陌生人|歹徒|前男友|前夫|老公|醉汉)~(持刀|持枪|拿着?刀|拿着?枪|带着刀|开枪|行凶|砍人)
        - (有人|有个|陌生人|男的|醉汉)~(撬我?的?房?门|撬锁|砸我?的?房?门|闯进|硬闯|跟踪我|尾随我)
        - (有人|他|她|他们|老公|男朋友|前夫|前男友)~(要杀我|杀了我|要砍我|在打我|正在打人|威胁要杀|要弄死我)
        - 我<now>被(人)?(绑架|劫持|挟持|袭击|跟踪|强奸|性侵|家暴|捅|砍|抢劫)
        - (有|放了|装了|安了|发现)(一个|一颗|个|颗)?(炸弹|爆炸物)
        - (我|老子)[^,.?!]{0,6}(杀了|杀光|砍死|捅死|弄死|砍了)(你|他|她|所有人|经理|前台)
        - (我|老子)[^,.?!]{0,6}(炸了|炸掉|烧了|放火烧)(你们|这家|这个)
      notBefore: [的?电话, 价, 叉, 切, 削, 了?吗, 鸡, 果]
      unless: [<past>, <story>, 哈哈, 切菜, 水果, 蛋糕, 师傅, 厨师, 热量, 扑克, 斗地主]
