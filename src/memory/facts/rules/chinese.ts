import { CHINESE_PERSON } from "../people.js";
import { anyOf, CODE, EMAIL, type Grammar, PHONE, rule, VALUE } from "./grammar.js";

const { raw } = String;

const NUMBER = raw`[\d一二两三四五六七八九十半几]`;
const TIME =
  anyOf(`[上下这本]{1,2}个?(?:周末|(?:周|星期|礼拜)[一二三四五六日天]?|月(?:${NUMBER}+[日号])?),
  (?:周|星期|礼拜)[一二三四五六日天], [今明昨前后][天晚早], [今明去前]年, 周末, 月底, 年底,
  ${NUMBER}+月(?:${NUMBER}+[日号])?, ${NUMBER}+个?(?:天|周|月|年)[以之]?[前后]`);
const ADVERB =
  anyOf(`现在, 目前, 最近, 已经, 刚刚?, 一直, 其实, 也, 还, 都, 就, 又, 平时, 一般, 通常, 从小,
  特别, 非常, 比较, 真的, 很, 挺, 超级?, 更, 有点儿?, 本人, 自己, 个人, 终于, 新, 好, 太`);
const ADVERBS = `(?:${ADVERB}|${TIME}|[早晚]上|[上下]午){0,5}`;
const MY_PERSON = `(?:我们?[的家]?)?${CHINESE_PERSON}`;
const WHEN = `(?:${TIME}|现在|最近|目前|[早晚]上|[上下]午){0,2}`;
const WHO = `(?:${WHEN}(?:${MY_PERSON}|我们?(?:一?家人?)?|[他她它]))?${ADVERBS}`;
const WHOSE = `${WHO}的?新?`;
const EQUALS = "(?:现在)?(?:是|为|[改换][成为到]了?|:) ?";
const COUNT = `(?:${NUMBER}*[只条个对])?`;
const PLEASE = "(?:以后|今后|请|麻烦|能不能|可以|你|您|尽量|都)*";
const REPLIES = "(?:回答|回复|答案|解释|说话)";
const MANNER = "(?:简[洁短单]|详细|直接|正式|随意|口语化|[短长])";
const CHANNEL = "(?<value>邮件|电话|短信|微信)";
const JOB =
  anyOf(`老师, 教师, 医生, 护士, 工程师, 程序员, 设计师, 律师, 会计师?, 厨师, 司机, 经理, 学生, 研究生,
  教授, 研究员, 作家, 编辑, 记者, 摄影师, 建筑师, 顾问, 分析师, 牙医, 药剂师, 飞行员, 空姐, 电工, 农民, 销售,
  翻译, 警察, 消防员, 公务员, 自由职业者?, 裁缝, 理发师, 导游, 演员, 教练, 运营, 主播`);
const PET = "(?:猫咪?|狗狗?|犬|兔子?|仓鼠|鹦鹉|乌龟|金鱼|金毛|柯基|泰迪|哈士奇|拉布拉多|鸟)";
const KIN = "(?:孩子|小孩|儿子|女儿|宝宝|双胞胎|姐姐|妹妹|哥哥|弟弟|孙[子女])";
const CONDITION =
  anyOf(`糖尿病, 哮喘, [高低]血[压糖], 心脏病, 癫痫, 关节炎, 偏头痛, 湿疹, 鼻炎, 胃病, 痛风,
  抑郁症, 焦虑症, 失眠症, 色盲`);
const MOOD = anyOf(`难过, 伤心, 焦虑, 紧张, 孤[独单], 郁闷, 沮丧, 烦躁?, 害怕, 低落, 不开心, 兴奋,
  压力[很好太有点特别]*大, 心情[很不太]*(?:不好|差|低落)`);
const OCCASION =
  anyOf(`考试, 考研, 高考, [期月][末中]?考, 考[\\u4e00-\\u9fff]{0,3}[级照思福], 面试, 航班, 婚礼, 手术, 会议, 开会,
  汇报, 答辩, 出差, 旅[行游], 体检, 复诊, 比赛, 马拉松, 演出, 演唱会, 毕业典礼, 聚会, 搬家, 结婚, 入职`);
const MILESTONE =
  anyOf(`[结离订]婚, 分手, 毕业, 退休, [辞离升]职, 失业, 被裁员?, 去世, 过世, 换工作, 生[了]?(?:孩子|宝宝),
  买[了]?[房车], 住院, 骨折, 考上.{1,8}`);
const SURNAME = "[王李张刘陈杨赵吴徐孙朱胡郭何林罗郑梁谢宋唐许韩冯邓曹彭曾肖董袁潘蒋蔡]";
const FILLER =
  anyOf(`[你您]好, 嗨, 哈喽, 对了, 另外, 还有(?=我), 其实, 顺便[说提]一[下句], 不过, 但是?, 而且, 所以, 因为, 然后,
  请?(?:记住|记一下|注意|别忘了), 提醒一下, 不好意思, 更正一下, 不对, 说错了, 好的, 谢谢, [嗯哦唉啊]`);

const isName = (value: string) =>
  !/^[了的你您他她我个一]|[车卖餐床]|起|来|去|过|什么|啥/.test(value);
const NOT_A_HOME =
  /^[过得的了不院宿进着下一]|酒店|[宾賓][馆館]|[房店]$|房[间間]|你[们們]|隔壁|^[\d一二两兩三四五六七八九十几]+(?:$|[晚天楼樓层層周个個号號])/;
const place = { accepts: (value: string) => value.length > 1 && !NOT_A_HOME.test(value) };
const things = { list: true, accepts: (value: string) => value.length <= 16 };
const retract = { effect: "retract" } as const;

const retractions = [
  rule("allergy", `${WHO}(?:不再?对|对(?=.+不过敏))(?<value>.+?)${ADVERBS}不?过敏`, {
    ...retract,
    list: true,
  }),
  rule("diet", `${WHO}不再?(?<value>吃素)`, retract),
  rule("home", `${WHO}不再?(?:住在?${VALUE})`, retract),
  rule("employer", `${WHO}(?:不在|从)${VALUE}(?:工作|上班|[离辞]职)`, retract),
  rule("pet", `${WHO}不再?养(?<value>${PET})`, retract),
];

const standing = [
  rule(
    "allergy",
    `${WHO}(?:对|吃|有)(?!点)(?<value>[^不没]+?)(?:${ADVERB}|严重|会|有)*(?:过敏|不耐受)`,
    things,
  ),
  rule("allergy", `${WHO}(?<value>[^不没对怕会容皮有]{1,8}?)(?:严重)?(?:过敏|不耐受?)$`, things),
  rule("diet", `${WHO}(?:是个?|只|改|开始)?(?<value>吃素|吃?纯素|素食(?:主义)?者?|吃清真)`),
  rule("diet", `${WHO}(?<value>(?:从来?)?不能?[吃喝](?![了饭这那]).{1,12})`),
  rule("access", `${WHO}(?:需要|[坐用]|使用|是)(?<value>轮椅|无障碍.{0,4}|盲人|聋人)`),
  rule(
    "style",
    `${WHO}(?:喜欢|希望|想要|偏好|习惯)(?<value>${MANNER}.{0,5}${REPLIES}|你?的?${REPLIES}.{0,3}${MANNER})`,
  ),
  rule("style", `${WHO}(?<value>(?:不喜欢|讨厌)(?:太?长.{0,4}${REPLIES}|长篇大论|啰嗦|表情.*))`),
  rule(
    "style",
    `${PLEASE}(?:${REPLIES}|说)(?:得|请|尽量|要)*(?<value>${MANNER})(?:一?点|一?些|$)`,
    { request: true },
  ),
  rule("style", `${PLEASE}(?<value>${MANNER})(?:一?点|地)?${REPLIES}`, { request: true }),
  rule(
    "style",
    `${PLEASE}(?<value>用(?:[中英][文语]|[简繁]体(?:中文|字)?))(?:跟我|和我)?(?:${REPLIES}|交流|聊)`,
    { request: true },
  ),
  rule("style", `${PLEASE}(?<value>(?:不要|别)[用发]表情(?:符号|包)?)`, { request: true }),
  rule("contact", `(?:${PLEASE}|${WHO}(?:希望|喜欢))(?:用|通过|发)${CHANNEL}(?:联系|通知)`, {
    request: true,
  }),
];

const profile = [
  rule("name", `${WHO}(?:的?(?:名字|姓名)[是叫]?|名?叫做?) ?(?<value>[a-z][a-z ]{1,20}|.{2,4})$`, {
    accepts: isName,
  }),
  rule(
    "name",
    `(?:${PLEASE}|大家都?|朋友们?都?)就?叫我(?<value>[a-z ]{2,20}|.{2,4}?)(?:就[好行]了?|就可以了?|吧)?$`,
    {
      accepts: isName,
      request: true,
    },
  ),
  rule("age", `${WHO}(?<value>${NUMBER}{1,3})岁了?$`),
  rule("birthday", `${WHOSE}(?:生日|出生日期)(?:${EQUALS}|在)?(?<value>${NUMBER}.+)`),
  rule("email", `${WHOSE}(?:电子)?(?:邮箱|邮件)(?:地址)?(?:${EQUALS})? ?${EMAIL}`),
  rule("phone", `${WHOSE}(?:联系)?(?:电话|手机)(?:号码?)?(?:${EQUALS})? ?${PHONE}`),
  rule("hometown", `${WHO}(?:来自|的?(?:老家|家乡)(?:是在|[是在]))${VALUE}`, place),
  rule(
    "hometown",
    `${WHO}是(?<value>[^一个的好坏新老男女大客本]{2,4})(?<!年轻|成年|普通|负责|联系|收件|机器|残疾|过来)人$`,
  ),
  rule("home", `${WHOSE}(?:家庭|收货)?(?:地址|住址)(?:${EQUALS}|在)${VALUE}`, place),
  rule(
    "home",
    `${WHO}(?:[居家]?住在?|定居在?|常[住驻]在?|(?<=家)在|(?:从.{2,8})?搬家?[到去来回]了?)${VALUE}`,
    place,
  ),
  rule("home", `${WHO}在(?<value>.{2,12}?)(?:住|生活|定居)(?:了${NUMBER}+年了?)?$`, place),
  rule(
    "job",
    `${WHO}(?:在.{2,12})?(?:是|当|做|(?:转行|改行)[做当]了?|的(?:职业|工作)是)(?:一?[名个位])?(?<value>[^的不来找]{0,4}${JOB})(?:了|的|工作)?$`,
  ),
  rule(
    "employer",
    `${WHO}(?:在(?!家|找)(?=.+(?:工作|上班)了?$)|跳槽[到去]了?|入职了)(?<value>.+?)(?:工作|上班|$)`,
  ),
  rule("studies", `${WHO}(?:的专业是|学的是|在(?=.+(?:读书|上学|读研|读博)))${VALUE}`),
  rule("relationship", `${WHO}是?(?<value>单身|已婚|未婚|离异)`),
  rule(
    "health",
    `${WHO}(?:有|患有|得了|确诊了?|(?=怀孕))(?:轻度|严重的?)?(?<value>${CONDITION}|怀孕.{0,4})`,
  ),
  rule(
    "pet",
    `${WHO}家?里?(?:养了?|有|领养了|收养了|买了)(?<value>${COUNT}[^的没]{0,3}?${PET}(?:和${COUNT}.{0,3}?${PET})?(?:叫.{1,6})?)了?$`,
  ),
  rule("family", `${WHO}有(?<value>${COUNT}(?:.{1,3}岁的)?${KIN}(?:和${COUNT}${KIN})?)了?$`),
  rule(
    "size",
    raw`${WHOSE}(?:(?<topic>鞋|衣服|衬衫)子?的?尺?码(?:${EQUALS})?|尺码${EQUALS}|穿)(?<value>[\d.]+码?|[smlx]+码?)`,
  ),
  rule(
    "detail",
    `${WHOSE}(?<topic>会员卡?号|身高|体重|腰围|胸围|肩宽|血型|车牌号?|邮编|母语|结婚纪念日)(?:${EQUALS}|(?=\\d))${VALUE}`,
  ),
];

const tastes = [
  rule("hobby", `${WHO}(?:正?在学习?|经常[打踢弹])(?![校院])(?<value>.{1,8})$`),
  rule("favourite", `${WHO}最(?:喜欢|爱)[吃喝看]?的(?<topic>.{1,4}?)${EQUALS}${VALUE}`),
  rule(
    "dislikes",
    `${WHO}最?(?:不再?太?(?:喜欢|爱)|讨厌|受不了|害?怕(?=[吵冷热黑狗猫高]))${VALUE}`,
    things,
  ),
  rule(
    "likes",
    `${WHO}(?:的爱好是|最?(?:喜欢|偏好|偏爱|热爱|爱好|爱(?=[吃喝看听玩]))(?![的上]))${VALUE}`,
    things,
  ),
];

const happenings = [
  rule("budget", `${WHOSE}预算(?:${EQUALS}|在|有|大概|大约)*(?<value>${NUMBER}.*)`),
  rule("reference", `${WHOSE}(?<topic>订单|预订|快递单|确认|工单)编?号码?(?:${EQUALS})? ?${CODE}`),
  rule("event", `${WHO}(?:[和跟].{1,4})?(?:正在办?离婚|${MILESTONE}了)`),
  rule("plan", `${WHO}(?![不没想])[^不没]{0,10}${OCCASION}(?!.*(?:取消|怎么|规定))`, {
    timed: true,
  }),
  rule("event", `${WHO}(?:去了|去过|买了|参加了|住了)`, { timed: true }),
  rule("plan", `${WHO}(?:要|会|将|打算|准备|计划)*(?:去|飞|到达|出发|回|搬|入住|参加)`, {
    timed: true,
  }),
  rule("plan", `${WHO}(?:(?:打算|准备|计划|要)搬|正?在(?:准备|备考|备战))`),
  rule("mood", `${WHO}(?:觉得|感觉|感到)?${ADVERBS}(?<value>${MOOD})[啊了]?$`),
  rule("goal", `${WHO}(?:正?在找|想买)(?<value>一?[件套个条台款双].+)`),
];

const guesses = [
  rule("name", "我姓(?<value>.{1,2})$", { effect: "fill" }),
  rule("name", `我是(?<value>${SURNAME}[^总的们]{1,2})$`, { effect: "fill" }),
];

export const chinese: Grammar = {
  boundary: /(?<!\d),|,(?!\d)|;|(?<=[一-鿿]) (?=[一-鿿])|(?=但是|不过(?!敏)|而且|所以)/g,
  lead: new RegExp(`^[\\s,!:]*(?:${FILLER}[ ,!:]*)*`),
  unreal:
    /^我?(?:如果|要是|假如|假设|假装|万一|比如|例如|也许|可能|翻译|真希望)|^(?!我[说跟]).{1,5}(?<!来|话|实)(?:说|以为)[:我]?$|开玩笑/,
  question: /[吗呢]$|什么|哪|怎么|多少|是不是|有没有|几[岁点号]|谁|啥/,
  subject: new RegExp(`^${WHEN}(?:(?<person>${MY_PERSON})|(?<self>我)|(?<pronoun>[他她它]))`),
  dropsSubject: new RegExp(
    `^${ADVERBS}(?:对|住在|家[住在里]|搬|养了|喜欢|不[吃喜]|本人|预算|订单|手机|电话|邮箱|收货地址|要|有|去|心情|压力|改|老家|${OCCASION}(?:时间)?(?:改|推迟|提前|延))`,
  ),
  trailer: /(?:[了啦啊呀哦呢吧的]|这边|那边|一点|多一些|工作|生活)+$/,
  vague: /^(?:[这那你您他她它第]|什么|哪|谁|啥|一些|东西$|很多)/,
  separator: /[、和跟与及]|还有/,
  time: new RegExp(TIME),
  rules: [...retractions, ...standing, ...profile, ...tastes, ...happenings, ...guesses],
  stress: /记住|记一下|别忘了/,
  promise:
    /^(?:我们?|同事|客服|专员|经理|工作人员)?.{0,8}(?<!不)(?:会|将|马上|稍后|保证).{0,14}(?:联系[您你]|回电|回复[您你]|通知[您你]|提醒[您你]|[给为帮][您你].{0,4}(?:发|寄|退|打电话|安排|升级|保留|补))/,
};
