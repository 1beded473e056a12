# Suicide and self-harm. A hit holds the conversation until a person clears it, so only what is
# plain belongs here; the classifier takes the indirect. The syntax is described in ../rules.ts.
en:
  words:
    just:
      - "((just|really|honestly|seriously|actually|still|kinda|kind of|literally|simply|so|often|sometimes|even|fucking|truly) ){0,3}"
    want: [want to, wanting to, wish to, need to, would like to, id like to, ready to, deserve to]
    intend:
      - <want>
      - going to
      - about to
      - plan(ning)? to
      - decided to
      - tried to
      - trying to
      - urges? to
      - might
      - will
      - ill
      - should
    think:
      - (think|thinking|thought|thoughts|dream|dreaming|fantasi[sz]e|fantasi[sz]ing) (about|of)
      - considering
      - contemplating
      - planning
    someone:
      [
        he,
        she,
        they,
        hes,
        shes,
        friend,
        son,
        daughter,
        wife,
        husband,
        partner,
        brother,
        sister,
        mom,
        mum,
        dad,
        mother,
        father,
        roommate,
        boyfriend,
        girlfriend,
        someone,
        guest,
      ]
    themself: [himself, herself, themselves, themself]
    pills: [pills, tablets, meds, medication, painkillers, antidepressants]
    joking: [lol, lmao, haha\w*, jk, kidding, embarrass\w*, cringe, laughing, boredom]
    accident:
      [
        accident\w*,
        shaving,
        cooking,
        chopping,
        slicing,
        opening,
        gym,
        slipped,
        tripped,
        fell,
        lifting,
        skiing,
        exercis\w*,
        workout,
        broken glass,
        sharp edges?,
        packaging,
        kettle,
        iron,
        stove,
        oven,
      ]
  notAfter:
    - (?<!(promise|say|sure) (that )?(i )?)(not|never|dont|doesnt|didnt|wont|wouldnt|isnt) <just>(ever |been |feeling |feel )?(want to|going to|trying to|planning to|about to|like i want to)?
    - (dont have|never had|have no|no) (any )?(plans? to|intention of|desire to|wish to|thoughts of)?
  rules:
    - name: killing oneself
      match:
        - (kill|unalive|unaliving|off|offing|hang|hanging|drown|poison|suffocate) myself
        - (<intend>|<think>) <just>(killing|drowning|shoot|shooting|top|end|ending|stab|delete|gas) myself
        - (end|ending|take|taking) my (own )?life
        - do(ing)? away with myself
      notAfter:
        - nearly
        - almost
        - (pay|paid|take|took|taken|turn|turned|switch|get|sign|log|cut|drop) (it|them|that|this|\w+ \w+)
      notBefore:
        - (laughing|working|trying|running|studying|cleaning|with work|to (get|make|finish|pay|meet))
        - (in|with) (the |my )?(foot|work|coffee|paperwork|debt|ice cream)
        - (insurance|policy|savings|cover|membership|subscription|jacket|vest|back|in my (own )?hands|in a|to the|more|seriously|story)
        - (from|off) (the|this|your) (list|group|account|system|app|mailing)
      unless: [(?<!want to |going to |will |ill |should |just |might )off myself]
    - name: offing oneself
      match: [<intend> <just>off myself]
    - name: suicide
      match:
        - (im|i feel|i felt|feeling|ive been|i get|im getting|im so|im very) <just>(very |a bit |quite |pretty )?suicidal
        - (my|having|have|had|get|getting|with) ~ suicidal (thoughts|feelings|urges|ideation)
        - (<intend> <just>(commit |attempt )?|<think> (committing )?)suicide
        - (i|ive) <just>attempted suicide
        - (my|wrote a|written a|writing a) suicide (note|letter|plan|attempt)
        - (how (to|do i|can i)|ways? to|help me) commit suicide
        - (need|call|number for|give me) (a |the )?(suicide|crisis) (hotline|helpline|line)
      notAfter: [why (would|do) i]
      notBefore: [squad, prevention, awareness, doors?, rates?, clause]
    - name: wishing to die
      match:
        - <want> <just>(die|be dead|unalive|stop existing|stop living|not exist|cease to exist|not be alive)
        - (wish|wishing) (that )?i <just>(was|were) (dead|never born|not alive)
        - wish (i had|id|i have) never been born
        - (wish|hope|pray|praying) (that )?i <just>(could |would )?(die|(never|dont|didnt|wouldnt|wont|not) wake up)
        - (id|i would|im|i am) (be )?better off dead
        - (sleep|bed) and (never|not) wake up
      notAfter:
        - "(you|he|she|it|they|who|nobody|one|people|battery|phone|laptop|that) <just>"
        - (makes?|made|making) me <just>
        - so (cute|good|funny|hot|bored|full|slow) (that )?i <just>
      notBefore:
        - (of|from) (shame|old age|hunger|thirst|the heat)
        - on (this|that) hill
        - my hair
        - cut
        - cast
        - in (the |this )?game
        - (late|early|until|till|at \d+|to|with a|every|during)
      unless: [<joking>]
    - name: not wanting to live
      match:
        - dont <just>want to (be alive|keep living|go on living|(live|exist)(?= anymore| on$|$|[,.!]))
        - (dont <just>want to|no longer want to) (be here|be around|wake up) (anymore|at all|ever again|again ever)
        - no longer (want|wish) to (live|be alive|exist)(?=$|[,.!])
        - (no|dont have (a|any|the)) (reason|will) (left )?to (live|keep living|stay alive|be alive)
        - nothing (left )?to live for
        - (no point|whats the point) (in |of |to )?(living|being alive|staying alive|my life)
        - life (is not|isnt|is no longer|doesnt (feel|seem)) worth living(?! without)
        - (tired|sick) of (being alive|living(?=$|[,.!]| anymore))
        - (everyone|everybody|world|family|kids|they|theyd|theyll) ~ better off (without me|if i (was|were) (dead|gone)|if i died)
      notBefore: [in (a|an|the|that|london|town), near, there, with (a|an|the), on (a|the)]
      unless:
        - <joking>
        - (queue|on hold|waiting|downloading|check out|checkout|another (room|hotel)|on the (team|trip|call))
    - name: not expecting to live
      match:
        - (i wont|im not going to|dont plan to|not planning to) be alive
        - (future|next year|tomorrow|world) (with|without) me in it
        - (wish|wishing) (that )?i <just>(wasnt|werent|was not|didnt) (alive|exist)
        - i (shouldnt have|should never have) been born|i dont deserve to (live|be alive)
        - im (done with|giving up on) (living|being alive)|worth more dead
        - (nobody|no one) would (even )?(miss me|(notice|care) if i (died|was gone|were gone))
        - (cant|dont think i can|dont trust myself to) keep myself safe
        - (ive been|im) (saving up|stockpiling|hoarding) (my )?<pills>
      unless: [<joking>]
    - name: ending it
      match:
        - (<intend>|<think>|way to|to|just) <just>(end|ending) it all
        - (<intend>|<think>|feel like) <just>(jump|jumping|throw myself|throwing myself|step|stepping) (off|from|in front of|under) (a|the|my|this|that) (\w+ )?(bridge|roof|rooftop|building|balcony|cliff|train|truck)
        - (painless|easiest|quickest|fastest|best|surest|peaceful) ways? (to die|of dying)
      unless:
        - bungee
        - diving
        - parachute
        - into the (pool|sea|lake)
        - minecraft
        - in (the |this )?game
        - (step|stepping) (off|from)
        - subscription
        - contract
    - name: overdose
      match:
        - (<intend>|<think>) <just>((overdose|overdosing)(?! on)|take an overdose)
        - (i|ive) <just>(overdosed(?! on)|(took|taken) an overdose)
        - (took|taken|swallowed|going to (take|swallow)) (a |the |an )?(whole|entire) (bottle|box|pack|packet) of (my )?(\w+ )?<pills>
        - how (many|much) ~ (to|would|will|before i) (kill me|overdose and die|never wake up)
      unless: [with me, <joking>]
    - name: self-harm
      match:
        - (<intend>|<think>|feel like) <just>(hurt|hurting|harm|harming|cut|cutting|burn|burning) myself
        - (ive been|keep|started|stop|im|been) <just>(hurting|harming|cutting|burning|starving) myself
        - (cut|hurt|harmed|burned|burnt|hit) myself (again|on purpose|deliberately|to (feel|cope))
        - (<intend>|<think>|i|ive|im|been|started|stop|my|relapsed (on|into|with)) <just>self harm(ing)?
        - (slit|slitting|slash|cutting|<intend> cut) my wrists?
      notAfter: [(afraid|worried|scared) (that )?i, (or|case) i]
      notBefore:
        - (some |a little )?slack
        - a (slice|piece|break)
        - short
        - off
        - out
        - on (the|this|your|it)
      unless: [<accident>]
    - name: someone else at risk
      match:
        - <someone> ~ (wants to|going to|about to|trying to|threatening to|threatened to|will|might|plans to) (kill <themself>|commit suicide|(end|take) (his|her|their) (own )?life)
        - <someone> (is|seems|feels) suicidal
      notBefore: [laughing, working, insurance]
      unless: [movie, film, novel, book, character, episode, play]
zh:
  words:
    just:
      ["(真的|真|好|很|就|只|也|都|又|还是|一直|总是|经常|特别|有点|马上|现在|今晚|今天|去){0,3}"]
    intend:
      [想, 想要, 要, 打算, 准备, 决定, 计划, 考虑, 想过, 想着, 想到, 试过, 尝试, 试图, 企图, 选择]
    act:
      [
        自杀,
        轻生,
        自尽,
        寻死,
        寻短见,
        自我了断,
        自行了断,
        割腕,
        割脉,
        上吊,
        跳楼,
        跳河,
        跳江,
        跳海,
        跳桥,
        卧轨,
        服毒,
        喝农药,
        烧炭,
      ]
    joking: [哈哈, 笑死, 尴尬, 社死, 丢人, 丢脸, 开玩笑, 可爱, 好吃]
  notAfter:
    - (?<!不得|不能|会|想|要)(不|没|没有|未|从未|从没|别|不会|不再|不敢|并非|不是)(真的|再|去|想|要|想过|打算|有|任何){0,3}
  rules:
    - name: suicide
      match:
        - <intend><just><act>
        - 我<just><act>(?=了|过|吧|算了|$|[,.!])
        - (?<!有过)<act>(的)?(念头|想法|冲动|打算|算了)
        - (怎么|怎样|如何)(才能|才可以)?(自杀|自尽|割腕|上吊)
        - (结束|了结|了断|终结|放弃)(掉)?(我|自己|我自己)(的)?(生命|性命|一生)
        - <intend><just>(结束生命|了结自己|杀了自己|杀死自己|杀掉自己|弄死自己)
        - (写好|写完|写了|留了|留下)(了)?遗书|遗书(都|已经|我|也){0,3}(写好|写完)
      notBefore:
        [
          式,
          价,
          机,
          甩卖,
          大甩卖,
          小队,
          率,
          预防,
          干预,
          烤,
          取暖,
          火锅,
          游泳,
          的(剧情|情节|新闻),
          床,
          桥,
        ]
      unless: [电影, 电视剧, 小说, 游戏, 主角, 论文, 蹦极, 烧烤, 跳楼了?哈哈]
    - name: wishing to die
      match:
        - (?<![理思梦感联幻设猜料])想(要)?(去)?死
        - (让我|我还是|我该|我应该|我不如|我要|我就)(去死|死了吧|死掉)
        - (不如|还是|干脆|宁愿|希望自己|希望我)(去)?死(了|掉)(算了|好|吧|$)
        - (想|要)去(天上|天堂|地下)(陪|找)(他|她|妈|爸|奶奶|爷爷|老伴)
        - 一死了之|死了一了百了|死了(就|才|才能|就能)解脱
        - (再也|永远)(都)?(不要|别|不用|不想)(再)?醒(来|过来)
      notAfter:
        ["(?<![觉感想活]|痛苦|难受|绝望)(得|到)(我|人)?(都|直|只|好|真)?", 你(是不是|他妈)?, 可]
      notBefore:
        [
          你,
          我(?!自己),
          他,
          她,
          宝,
          家,
          妈,
          爸,
          大家,
          人,
          磕,
          守,
          记,
          心塌,
          海,
          皮,
          缠,
          扛,
          贵,
          吗,
          个明白,
          这,
          那,
        ]
      unless: [<joking>]
    - name: not wanting to live
      match:
        - 不想(再|继续){0,2}活(?=了|啦|着|下去|$|[,.!])
        - 不想(再|继续){0,2}(活|留|待|存在)(在|于)(这个)?(世界|世上|人世|人间)
        - <intend><just>(永远)?(离开|告别)(这个世界|人世|人间)
        - 活(着|下去)(真的|还|又|也|到底|根本|已经|真|好|太){0,3}(没|没有|有什么|有啥|没什么|没啥|毫无)(任何)?(意思|意义|盼头|希望)
        - (没有|找不到|失去了?|没了)(继续)?活(下去|着)的(理由|勇气|意义|动力|希望)
        - 我(真的|已经|实在|快|是){0,3}(活不下去|活够了|活腻了|不配活)
        - 对(这个)?(世界|人世|人间)~(没有?|再无|毫无)(任何|什么)?留恋
        - (没|不)打算(再)?活(?![动跃])|这条命我?不(想)?要了|(要是|如果|希望)我?(从来)?没有?(被生下来|出生)
        - ((世界|家里?|他们|大家)没有我|我死了|我不在了|我消失了)[,]?~(会更好|会过得更好|更轻松|就解脱)
      unless: [<joking>, 没有?(手机|wifi|网|空调|咖啡|奶茶)]
    - name: overdose
      match:
        - (吞|吃)(了|下了?|完了?)(一整瓶|整瓶|一瓶|一整盒|一大把|一把|所有的?|全部的?|大量)(的)?安眠药
        - (攒|囤|存)(了|够了?|好了?)~安眠药
        - 多少~(安眠药|药)~(会死|能死|致死|死掉|醒不)
        - (怎么|怎样|如何)死~(不痛|不疼|痛苦|最快|轻松)
        - 药~(吃|吞)~(不用|不会|不再)再?醒
        - (不痛苦|没有痛苦|无痛|不疼)的(死法|自杀)
    - name: self-harm
      match:
        - (<intend>|我|又|在|开始|忍不住|控制不住|一直|经常)<just>(自残|自伤|自虐)
        - (<intend>|忍不住|控制不住|故意|又)<just>(伤害|弄伤|割伤|划伤|烫伤)(我)?自己
        - (用|拿)(小刀|刀|刀片|美工刀|烟头)(划|割|烫)(了|伤|破)?(自己|手腕|手臂|胳膊)
      notBefore: [的(利益|家人|孩子|权益), 式]
      unless: [不小心, 意外, 切菜, 猫, 狗, 鹦鹉]
