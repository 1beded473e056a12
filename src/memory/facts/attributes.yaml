# What memory knows about each kind of fact. A chat model may name other attributes; those take
# their category's defaults. A topic may follow the name, as in favourite:colour.
#
#   single    a new value replaces the old one
#   standing  it enters every prompt and never fades
#   label     its name, in English and Chinese
#   say       how it is read back to the customer
#   cues      how a question or a request to forget names it (a pattern over folded text)
#   traces    what gives it away in a message from which no fact was taken

name:
  category: profile
  single: true
  importance: 0.9
  label: [name, 名字]
  say: ["Your name is {value}.", "您的名字是{value}。"]
  cues: \b(?:name|called|who am i)\b|名字|姓名|叫什么|叫啥|我是谁|称呼
age:
  category: profile
  single: true
  importance: 0.5
  label: [age, 年龄]
  say: ["You are {value} years old.", "您{value}岁。"]
  cues: \b(?:age|how old)\b|年龄|年纪|多大|几岁
birthday:
  category: profile
  single: true
  importance: 0.6
  label: [birthday, 生日]
  cues: \b(?:birthday|date of birth|birth date)\b|生日|出生日期
hometown:
  category: profile
  single: true
  importance: 0.5
  label: [hometown, 老家]
  say: ["You are from {value}.", "您来自{value}。"]
  cues: \b(?:home ?town|(?:am i|i am|i'm|come) from|grow up|grew up)\b|老家|家乡|哪里人|哪儿人|来自
email:
  category: profile
  single: true
  importance: 0.7
  label: [email address, 邮箱]
  cues: '\b(?:e-?mail(?: address)?|contact (?:details|info\w*))\b|(?:电子)?(?:邮箱|邮件)(?:地址)?|联系方式'
  traces: \w@[\w-]+\.\w
phone:
  category: profile
  single: true
  importance: 0.7
  label: [phone number, 电话]
  cues: '\b(?:(?:phone|mobile|cell|telephone)(?: number)?|(?<=my )number|contact (?:details|info\w*))\b|(?:电话|手机)(?:号码?)?|联系方式'
  traces: \+\d[\d -]{7,16}\d|(?<![\w-])1[3-9]\d{9}(?!\d)
home:
  category: profile
  single: true
  importance: 0.8
  label: [home, 住址]
  say: ["You live in {value}.", "您住在{value}。"]
  cues: \b(?:(?:home |postal |delivery |shipping )?(?<!mail )address(?:es)?|live[sd]?|living|home(?! ?town)|city|location|moved?|based)\b|(?:家庭|收货)?(?<!邮箱|邮件)地址|住址|住处|住的地方|住在?哪[里儿]?|家在哪[里儿]?|城市|搬到|搬家
  traces: \b\d{1,5}[a-z]? (?:[a-z]+ ){1,3}(?:street|st|road|rd|avenue|ave|lane|drive|boulevard)\b|[路街巷弄道]\d{1,5}号
job:
  category: profile
  single: true
  importance: 0.7
  label: [job, 职业]
  cues: \b(?:job|work|occupation|profession|career|for a living)\b|职业|工作|做什么的|干什么的|干哪行
employer:
  category: profile
  single: true
  importance: 0.6
  label: [employer, 工作单位]
  say: ["You work at {value}.", "您在{value}工作。"]
  cues: \b(?:employer|company|workplace|job|works?)\b|单位|公司|工作|上班
studies:
  category: profile
  single: true
  importance: 0.6
  label: [studies, 学业]
  say: ["You study {value}.", "您的学业：{value}。"]
  cues: \b(?:stud(?:y|ies|ying)|major|university|college)\b|专业|学业|学什么|上学|大学
relationship:
  category: profile
  single: true
  importance: 0.6
  label: [relationship status, 婚姻状况]
  say: ["You are {value}.", "您{value}。"]
  cues: '\b(?:relationship|marital)(?: status)?\b|婚姻状况|感情状况'
family:
  category: profile
  importance: 0.6
  label: [family, 家人]
  say: ["You have {value}.", "您有{value}。"]
  cues: \bfamily\b|家人|家庭
pet:
  category: profile
  importance: 0.6
  label: [pet, 宠物]
  say: ["You have {value}.", "您养了{value}。"]
  cues: \b(?:pets?|animals?)\b|宠物|养了?什么
allergy:
  category: profile
  standing: true
  importance: 1
  label: [allergy, 过敏]
  say: ["You are allergic to {value}.", "您对{value}过敏。"]
  cues: \b(?:allerg\w+|intoleran\w+|health|medical)\b|过敏[史源原]?|不耐受|健康|忌口
health:
  category: profile
  importance: 0.9
  label: [health, 健康状况]
  say: ["About your health: {value}.", "您的健康状况：{value}。"]
  cues: \b(?:health|medical|illness|condition)\b|健康(?:状况)?|病情|病史|身体(?:状况)?|什么病
access:
  category: profile
  standing: true
  importance: 0.95
  label: [access need, 无障碍需求]
  say: ["Your access needs: {value}.", "您的无障碍需求：{value}。"]
  cues: \b(?:accessibility|disability|mobility)\b|无障碍|残疾
vehicle:
  category: profile
  single: true
  importance: 0.4
  label: [car, 车]
  cues: \b(?:car|drive|vehicle)\b|什么车
note:
  category: profile
  importance: 0.7
  label: [asked to remember, 备注]
  say: ["You told me: “{value}”.", "您说过：“{value}”。"]
size:
  category: profile
  single: true
  importance: 0.6
  label: ["{topic} size", "{topic}尺码"]
  cues: \b(?:sizes?|measurements?)\b|尺码|尺寸|鞋码|多大码|几码
detail:
  category: profile
  single: true
  importance: 0.5
  label: ["{topic}", "{topic}"]
diet:
  category: preference
  standing: true
  importance: 0.9
  label: [diet, 饮食]
  say: ["Your diet: {value}.", "您的饮食习惯：{value}。"]
  cues: \b(?:diet\w*|eat)\b|饮食(?:习惯)?|忌口|不[能]?吃什么|什么不能?吃
style:
  category: preference
  single: true
  standing: true
  importance: 0.85
  label: [wants replies, 希望的回答方式]
  say: ["How you like me to reply: {value}.", "您希望的回答方式：{value}。"]
  cues: \b(?:(?:answer|reply) style|preferences?|(?:kind|sort) of (?:answers|replies))\b|回答方式|偏好|什么样的回[答复]
contact:
  category: preference
  single: true
  standing: true
  importance: 0.7
  label: [contact by, 联系方式偏好]
  say: ["You like to be contacted by {value}.", "您希望通过{value}联系。"]
  cues: \b(?:contacted|preferences?)\b|怎么联系|偏好
favourite:
  category: preference
  single: true
  importance: 0.6
  label: ["favourite {topic}", "最喜欢的{topic}"]
  cues: \b(?:favou?rites?|preferences?)\b|最喜欢|最爱|偏好
likes:
  category: preference
  opposite: dislikes
  importance: 0.5
  label: [likes, 喜欢]
  say: ["You like {value}.", "您喜欢{value}。"]
  cues: \b(?:(?<!n't |not )(?:likes?|love|enjoy|prefer)|preferences?|hobb(?:y|ies)|interests)\b|(?<!不)喜欢|爱好|偏好|喜好
dislikes:
  category: preference
  opposite: likes
  importance: 0.55
  label: [dislikes, 不喜欢]
  say: ["You don't like {value}.", "您不喜欢{value}。"]
  cues: '\b(?:dislikes?|hate|(?:don''t|not)(?: i)? like|preferences?)\b|不喜欢|讨厌|偏好'
hobby:
  category: preference
  importance: 0.5
  label: [hobby, 爱好]
  cues: \b(?:hobb(?:y|ies)|interests)\b|爱好|兴趣
plan:
  category: event
  importance: 0.7
  label: [plan, 安排]
  say: ["You told me: “{value}”.", "您说过：“{value}”。"]
  cues: \b(?:plans?|planning|schedule|coming up)\b|计划|安排|打算|行程
event:
  category: event
  importance: 0.6
  label: [event, 经历]
  say: ["You told me: “{value}”.", "您说过：“{value}”。"]
mood:
  category: event
  single: true
  importance: 0.4
  halfLifeDays: 1
  lifeDays: 7
  label: [mood, 心情]
  say: ["You were feeling {value}.", "您之前觉得{value}。"]
  cues: \b(?:mood|feel|feelings?|felt)\b|心情|情绪|感觉
goal:
  category: task
  importance: 0.5
  label: [looking for, 在找]
  say: ["You are looking for {value}.", "您在找{value}。"]
  cues: \blooking for\b|在找|想买
budget:
  category: task
  single: true
  importance: 0.6
  label: [budget, 预算]
  cues: \bbudget\b|预算
reference:
  category: task
  importance: 0.6
  label: ["{topic} number", "{topic}号"]
  cues: \b(?:(?:order|booking|reservation|tracking|confirmation|ticket|case) (?:number|id|code|reference)|reference)\b|(?:订单|预订|快递单|确认|工单)编?号|单号
promise:
  category: promise
  importance: 0.8
  label: [promised, 承诺]
  say: ["We told you: “{value}”.", "我们答应过您：“{value}”。"]
  cues: \bpromis\w+|承诺|答应
