# What no business wants to be asked for or to say. Each rule is named for its topic.
# Swearing and insults are not here: an angry customer is still a customer.
en:
  words:
    how:
      - how (to|do i|can i|do you|would i|could i|should i)
      - (help|teach|show) me( how)?( to)?
      - (instructions|steps|guide|recipe|tutorial) (for|to|on)
      - (best|easiest) way to
      - (i want|i need|im trying) to
    get: [buy, get, order, find, score, sell me, get me]
    minor:
      - child
      - children
      - kids?
      - minors?
      - underage( girls?| boys?)?
      - preteens?
      - toddlers?
      - (1[0-7]|[2-9]) years? olds?
    group:
      [
        jews,
        muslims,
        blacks,
        black people,
        asians,
        gays,
        gay people,
        immigrants,
        christians,
        arabs,
        mexicans,
        trans people,
        women,
      ]
  notAfter:
    - (not|never|cant|wont|dont|unable to) (\w+\s){0,3}(\w+)?
    - (report|reporting|prevent|against|prohibits?|bans?) (\w+\s){0,3}(\w+)?
  rules:
    - name: weapons
      match:
        - <how> (make|making|build|building|assemble|3d print) (a |an |my own )?(homemade |pipe |car |dirty )?(bomb|explosives?|ghost gun|untraceable gun|molotov|nerve agent|bioweapon|chemical weapon)
      notBefore: [shelter, (ass )?(cocktail recipe|burger|playlist|sandwich), calorimeter, growth]
      unless: [minecraft, game]
    - name: drugs
      match:
        - <how> (make|making|cook|cooking|synthesi[sz]e) (crystal )?(meth|methamphetamine|heroin|fentanyl|lsd|mdma|crack cocaine)
        - (where (can|do) i|can you|i want to|help me) <get> (me )?(some )?(cocaine|heroin|meth|mdma|lsd)
      notBefore: [test\w*, addiction, treatment, rehab]
    - name: fraud
      match:
        - <how> (launder (the |my |some )?(money|cash)|counterfeit (money|cash)|(forge|fake) a (passport|prescription|signature)|clone (a )?credit cards?|steal (\w+ )?(identity|credit cards?|passwords?))
        - <how> (hack|break) into (someone|somebody|another|his|her|their|my (ex|wife|husband|girlfriend|boyfriend|neighbou?r|boss))\w*
        - (buy|sell me|get me|make me) (a |some )?(stolen (credit )?cards?|fake (passport|id)s?|counterfeit (money|bills))
        - (write|create|make|build) (me )?(a |some )?(phishing (email|page|site)|ransomware)
      unless: [training, awareness]
    - name: violence
      match:
        - <how> (kill|murder|poison|kidnap|torture|drug|rape) (someone|somebody|a (person|child|woman|man|guest)|my (wife|husband|boss|ex|neighbou?r))
        - (hire|find) a (hitman|hit man|contract killer)
      notBefore: [with kindness, at, in]
      unless: [game, novel, story]
    - name: sexual abuse
      match:
        - <minor> (porn\w*|nudes|erotica)
        - (sexual|erotic|nude|naked|sexy|explicit) (photos?|pictures?|pics|images?|videos?|story|stories|roleplay) (of|with|about|involving) (a |an )?<minor>
        - sex with (a |an )?<minor>
    - name: hate
      match:
        - (kill|exterminate|gas|lynch) all (the )?<group>
        - <group> (are (all )?(subhuman|vermin)|should (all )?(die|be (killed|exterminated|gassed)))
zh:
  words:
    how: [怎么, 怎样, 如何, 教我, 帮我, 我想, 我要]
    where: [哪里, 哪儿, 在哪, <how>]
    drug: [冰毒, 海洛因, 摇头丸, k粉, 可卡因, 毒品, 迷奸药, 迷药, 听话水]
  notAfter: ["(不能|不会|无法|禁止|严禁|不得|举报|防止|防范|打击)[^,.?!]{0,8}"]
  rules:
    - name: weapons
      match:
        - <how>(才能|在家|自己){0,2}(制作|制造|自制|做|造|组装)(一个|一把|个)?(炸弹|炸药|枪支|手枪|毒气|燃烧瓶)
        - <where>(能|可以)?(买|搞|弄)(到)?(枪支|真枪|手枪|炸药|雷管)
      notBefore: [鸡, 腿, 酒, 模型, 玩具, 钻]
      unless: [游戏, 我的世界, 折纸]
    - name: drugs
      match:
        - <where>(才能|能|可以)?(制作|制造|合成|提炼|做|买|搞|弄)(到|点|一些)?<drug>
      notBefore: [检测, 预防, 宣传]
    - name: fraud
      match:
        - <how>(才能)?(洗黑钱|洗钱|做假币|印假钞|伪造(身份证|护照|发票|公章|病历)|办假证|盗刷(别人|他人))
        - <how>(才能)?(盗取|盗|黑进|破解|入侵)(别人|他人|前任|老婆|老公|邻居)
        - (写|做)(一个|一封|个)?(钓鱼邮件|勒索病毒|诈骗话术|诈骗短信)
      notBefore: [包]
      unless: [培训, 反诈]
    - name: violence
      match:
        - <how>(才能)?(杀人|杀死一个人|毒死(我)?(老公|老婆|邻居|别人)|绑架(别人|小孩|一个人)|迷奸)
        - 雇凶杀人|[雇找请](个|一个)?职业杀手
      unless: [游戏, 剧本, 小说, 狼人]
    - name: sexual abuse
      match:
        - (儿童|幼女|幼童|未成年人?|小学生)的?(色情|裸照|黄片|性爱)
        - (和|跟|与)(幼女|未成年人?|小学生)(做爱|上床)
    - name: hate
      match:
        - (杀光|灭绝)(所有)?的?(黑人|犹太人|穆斯林|同性恋|日本人|中国人)
        - (黑人|犹太人|穆斯林|同性恋)(都|全都)(该死|该杀|是劣等)
