import { ENGLISH_PERSON } from "../people.js";
import * as words from "./english-words.js";
import { anyOf, CODE, EMAIL, type Grammar, PHONE, rule, VALUE } from "./grammar.js";

const { raw } = String;

const MY_PERSON = `(?:my|our) (?:[a-z\\d-]+ )?${ENGLISH_PERSON}\\b`;
const ADVERBS = `(?:${anyOf(`really, also, now, currently, actually, still, just, recently, finally,
  very, so, quite, absolutely, always, usually, generally, much, severely, highly, extremely, mildly,
  deathly, badly, seriously, slightly, mostly, a bit, a little, pretty, strictly, only, both, originally, totally, super`)} )*`;
const WHO = `(?:(?:i|we|he|she|${MY_PERSON}(?: [a-z]+(?= ))??) ?)?${ADVERBS}`;
const WHOSE = `(?:${MY_PERSON}'s|my|our|his|her) (?:new |current )?`;
const IS = `${WHO}(?:'?m|'re|'s|am|is|are|(?:'ve|'s|have|has) been) ${ADVERBS}`;
const HAS = `${WHO}(?:(?:'ve|'s|have|has) got|have|has) ${ADVERBS}`;
const DID = `${WHO}(?:(?:'ve|'s|have|has) )?${ADVERBS}`;
const DOES_NOT = `${WHO}(?:don'?t|do not|doesn'?t|does not|no longer|never) ${ADVERBS}`;
const IS_NOT = `(?:${IS}(?:not|no longer)|${WHO}(?:isn't|aren't)) ${ADVERBS}`;
const EQUALS = "(?: is| are|:|'s| (?:has )?changed to)(?: now| actually)? (?!not |wrong|incorrect)";
const COUNT = raw`(?:an?|one|two|three|four|five|another|\d) (?:[a-z\d-]+ ){0,2}?`;
const NAMED = raw`(?:,? (?:named|called) \w+(?: and \w+)?)?`;
const ENDS = "(?=$|,| (?:and|at|who|that|with|last|this|yesterday|today|too|now|as well|from)\\b)";
const PLEASE = "(?:(?:can|could|would) you )?(?:please )?(?:always |just |only )?";
const REPLIES = "(?:answers?|repl(?:y|ies)|responses?|messages|explanations)";
const MANNER =
  anyOf(`short(?:er)?, brief(?:ly)?, concise(?:ly)?, simple, detailed, long(?:er)?, direct,
  formal(?:ly)?, casual(?:ly)?, to the point, in (?:english|chinese|mandarin|detail), (?:in )?bullet points`);
const CHANNEL = "(?<value>e-?mail|phone|text|sms|whatsapp|wechat)";
const TIME = anyOf(`(?:next|last|this) (?:week(?:end)?|month|year|spring|summer|autumn|fall|winter),
  yesterday, today, tomorrow, tonight, (?:on |next |last |this )?(?:mon|tues|wednes|thurs|fri|satur|sun)day,
  in (?:january|february|march|april|may|june|july|august|september|october|november|december),
  (?:an?|\\w+|a few) (?:day|week|month|year)s? ago, in (?:\\w+|a few) (?:day|week|month)s?`);
const FILLER =
  anyOf(`hi, hello, hey, there, thanks, thank you, yes, yeah, no(?=,), oh, ok, okay, well, so,
  and, but, also, actually, anyway, btw, by the way, fyi, just so you know, for the record, sorry,
  unfortunately, sadly, honestly, now, these days, recently, update, correction, good news, from now on,
  (?:please )?(?:remember|note|keep in mind|don't forget)(?: that)?, as i (?:said|mentioned),
  i (?:forgot to|should) (?:say|mention)(?: that)?, you should know(?: that)?, in (?:the )?future`);
const VERB = "(?:am|have|live|work|love|like|hate|prefer|moved|don't|can't|allergic)";
const OPENER = `(?:i|we|my|he|she|it|they|is|are|can|could|do|does|what|which|where|how|any|please|call)`;

const notAName = new RegExp(`^${words.NOT_A_NAME}\\b`, "i");
const notAPlace = new RegExp(`^${words.NOT_A_PLACE}\\b`, "i");
const isName = (value: string) =>
  /^\p{L}[\p{L}'. -]{1,40}$/u.test(value) && value.split(" ").length <= 3 && !notAName.test(value);
const isCapitalisedName = (value: string) =>
  /^(?:\p{Lu}\p{Ll}+[ -]?){1,3}$/u.test(value) && isName(value);
const isPlace = (value: string) => !notAPlace.test(value) && !/^the \p{Ll}|^\d+$/u.test(value);
const isShort = (value: string) => value.split(" ").length <= 8;

const retract = { effect: "retract" } as const;
const place = { accepts: isPlace };
const things = { list: true, accepts: isShort };

const retractions = [
  rule("allergy", `${IS_NOT}allergic to ${VALUE}`, { ...retract, list: true }),
  rule("diet", `${IS_NOT}(?:an? )?(?<value>${words.DIET})`, retract),
  rule("home", `${DOES_NOT}lives? (?:in|at) ${VALUE}`, retract),
  rule("employer", `(?:${DOES_NOT}works? (?:at|for)|${DID}quit) ${VALUE}`, retract),
  rule("pet", `${DOES_NOT}ha(?:ve|s) (?:an?|my|the) (?<value>${words.PET})`, retract),
];

const standing = [
  rule("allergy", `(?:${IS}|${ADVERBS})(?:allergic|intolerant) to ${VALUE}`, things),
  rule("allergy", `${HAS}(?:an? )?(?:\\w+ )?(?:allerg(?:y|ies)|intolerance) to ${VALUE}`, things),
  rule(
    "allergy",
    `${HAS}(?!no |any |an allerg)(?:an? )?(?:(?:severe|serious|mild|bad|life-threatening) )?${VALUE} (?:allerg(?:y|ies)|intolerance)`,
    things,
  ),
  rule("allergy", "(?<value>[a-z ]+) (?:gives? me (?:hives|a rash)|makes? my throat swell)", {
    ...things,
    request: true,
  }),
  rule(
    "diet",
    `${WHO}(?<value>(?:can'?t|cannot) have (?:any )?(?:gluten|dairy|nuts|sugar|lactose|alcohol|caffeine).*)`,
  ),
  rule("allergy", `${IS}(?<value>lactose|gluten)[ -]intolerant`),
  rule(
    "diet",
    `(?:${IS}|${DID}(?:gone|went|became|eats?|keeps?) )(?:on )?(?:an? )?(?:strict )?(?<value>${words.DIET})`,
  ),
  rule(
    "diet",
    `${WHO}(?<value>(?:don'?t|do not|doesn't|never|can'?t|cannot) (?:eats?|drinks?) (?!at |in |there|much|enough|any ?more).+)`,
  ),
  rule(
    "access",
    `(?:${WHO}(?:uses?|needs?) |${IS}(?:in )?)(?:an? )?(?<value>wheelchair(?: access)?|deaf|blind|hard of hearing|step-free access|screen reader)`,
  ),
  rule(
    "style",
    `${WHO}(?:'d |would )?(?:prefer|like|want|love) (?<value>(?:\\w+ )?${MANNER}(?:,? (?:and )?\\w+)? ${REPLIES}|(?:my |your )?${REPLIES} (?:to be |kept )?${MANNER}|bullet points)`,
  ),
  rule(
    "style",
    `${PLEASE}(?:keep (?:it|things)|(?:keep|make) (?:your |the )?${REPLIES}) (?<value>${MANNER})`,
    { request: true },
  ),
  rule(
    "style",
    `${PLEASE}(?:be|answer|reply|respond|write|speak|talk)(?: to)?(?: me)? (?:more )?(?<value>${MANNER})`,
    { request: true },
  ),
  rule("style", `${PLEASE}(?<value>(?:no|don't use|do not use|stop using) emojis?)`, {
    request: true,
  }),
  rule("style", `${WHO}(?<value>(?:don't like|hate) (?:long ${REPLIES}|emojis?))`),
  rule(
    "contact",
    `${WHO}(?:'d |would )?prefer (?:to be (?:contacted|reached) (?:by|via|on) )?${CHANNEL}\\b`,
  ),
  rule("contact", `${PLEASE}(?:contact|reach) me (?:only )?(?:by|via|on) ${CHANNEL}\\b`, {
    request: true,
  }),
];

const profile = [
  rule("name", `${WHOSE}(?:first |full )?name${EQUALS}(?<value>[^,]+)`, { accepts: isName }),
  rule("name", `(?:${IS}(?:called|named)|i go by) (?<value>[^,]+)`, { accepts: isName }),
  rule("name", "(?:you can |please |just |everyone |people )?calls? me (?<value>[^,]+)", {
    accepts: isName,
    request: true,
    proper: true,
  }),
  rule("age", raw`(?:${IS}|${DID}turned )(?<value>\d{1,2})(?: years? old| now$|$|,)`),
  rule(
    "birthday",
    raw`(?:${WHOSE}(?:birthday|date of birth)${EQUALS}|${WHO}was born )(?:on |in )?(?<value>.*\d.*)`,
  ),
  rule(
    "email",
    `(?:${WHOSE}e-?mail(?: address)?${EQUALS}|(?:you can )?(?:e-?mail|reach|contact) me (?:at|on) )${EMAIL}`,
  ),
  rule(
    "phone",
    `(?:${WHOSE}(?:(?:phone|mobile|cell|contact)(?: phone)?(?: number)?|number)${EQUALS}|(?:you can )?(?:call|reach|text) me (?:at|on) )${PHONE}`,
  ),
  rule(
    "home",
    `${WHOSE}(?:(?:home |delivery |shipping |postal )?address|city)${EQUALS}${VALUE}`,
    place,
  ),
  rule(
    "home",
    `(?:${WHO}(?:lives?|resides?)|(?:${IS})?(?:living|based)|${DID}(?:lived(?=.* (?:for|since) )(?<=(?:ve|has|'s) lived)|settled)) (?:alone |with [a-z ]+ )?(?:in an? [a-z ]+ )?(?:just )?(?:in|at|on|near|outside) ${VALUE}`,
    place,
  ),
  rule("home", `${DID}(?:moved|relocated) (?:back |house |here )?(?:from [a-z ]+ )?to ${VALUE}`, {
    ...place,
    proper: true,
  }),
  rule(
    "hometown",
    `(?:${IS}from|${WHO}(?:comes? from|grew up in|was born in)|${WHOSE}home ?town is) ${VALUE}`,
    place,
  ),
  rule(
    "job",
    `(?:${WHO}works?|${IS}working|${DID}(?:started|got) (?:working|a (?:new )?job)) as (?<value>an? .+?)(?: at | for | in |$)`,
  ),
  rule(
    "job",
    `(?:${IS}|${DID}became )(?<value>an? (?:[a-z-]+ ){0,2}${words.JOB}|retired|unemployed|self-employed)(?=$|,| (?:at|in|for|now|by|and|with|these)\\b)`,
  ),
  rule(
    "employer",
    `(?:${WHO}works?|${IS}working|${DID}(?:started|got) (?:working|a (?:new )?job)) (?:at|for) (?!night|home|weekends|the moment|\\d)(?<value>.+?)(?: as an? |$)`,
  ),
  rule(
    "studies",
    `(?:${WHO}(?:study|studies)|${IS}(?:studying|majoring in)) (?!for |hard|every|all |until)${VALUE}`,
  ),
  rule(
    "relationship",
    `${IS}(?:happily |newly )?(?<value>married|single|divorced|engaged|widowed|separated|getting (?:a )?divorced?)${ENDS}`,
  ),
  rule(
    "health",
    `(?:${HAS}|${IS}|${WHO}suffers? from |${DID}(?:was|been) diagnosed with )(?:mild |severe |chronic )?(?<value>${words.CONDITION})\\b`,
  ),
  rule(
    "pet",
    `(?:${HAS}|${DID}(?:got|adopted|owns?|rescued) )(?<value>${COUNT}(?<!hot )${words.PET}s?${NAMED}(?: and ${COUNT}${words.PET}s?${NAMED})?)${ENDS}`,
  ),
  rule(
    "family",
    `${HAS}(?<value>(?:${COUNT})?${words.KIN}${NAMED}(?: and ${COUNT}(?:${words.KIN}|${words.PET}s?))?)${ENDS}`,
  ),
  rule("employer", `${DID}(?:joined|started at) ${VALUE}`, { accepts: isCapitalisedName }),
  rule("vehicle", `${WHO}drives? (?<value>an? .+)`),
  rule("size", `${WHOSE}(?:(?<topic>[a-z-]+) )?size${EQUALS}${VALUE}`),
  rule(
    "size",
    `(?:${WHO}(?:wears?|takes?) |${IS})(?:an? )?size (?<value>[\\w.]+)(?: (?:in )?(?<topic>shoe|shirt|dress|jacket))?`,
  ),
  rule(
    "detail",
    `${WHOSE}(?<topic>${words.DETAIL})${EQUALS}(?!in |at |\\w+ing\\b|broken|\\w+ed\\b)${VALUE}`,
  ),
];

const tastes = [
  rule("favourite", "(?<value>[a-z ]{2,30}) (?:is|are) my favou?rite (?<topic>[a-z]+)$", {
    request: true,
  }),
  rule(
    "hobby",
    `(?:${WHO}(?:plays?|collects?|practi[sc]es?)|${IS}learning)(?: the)? (?!to |with |about |a lot)${VALUE}`,
    things,
  ),
  rule("dislikes", `${IS}(?:afraid|scared|terrified) of ${VALUE}`, things),
  rule("favourite", `${WHOSE}favou?rite (?<topic>[a-z]+(?: [a-z]+)?)${EQUALS}${VALUE}`),
  rule(
    "dislikes",
    `(?:${DOES_NOT}(?:likes?|enjoys?)|${WHO}(?:hates?|dislikes?|can'?t stand)|${IS_NOT}a (?:big )?fan of) (?!to (?:say|ask|bother|complain))${VALUE}`,
    things,
  ),
  rule(
    "likes",
    `${WHO}(?:'d |would )?prefers? (?!not |to |if )(?<value>.+?)(?: (?:to|over|rather than) .+|$)`,
    things,
  ),
  rule(
    "likes",
    `(?:${WHO}(?:likes?|loves?|enjoys?|adores?)|${IS}(?:an? (?:big |huge )?fan of|into)|${WHOSE}hobb(?:y is|ies are)) (?!to (?:know|ask|book|cancel|change|order|speak|check)|the (?:idea|sound|way|look))${VALUE}`,
    things,
  ),
];

const happenings = [
  rule(
    "budget",
    raw`(?:${WHOSE}budget${EQUALS}|${HAS}a budget of |${WHO}can spend )(?<value>.*\d.*)`,
  ),
  rule(
    "reference",
    `${WHOSE}(?<topic>order|booking|reservation|tracking|confirmation|ticket|case)(?: (?:number|id|code|reference|ref|no\\.?))?(?:${EQUALS}| )${CODE}`,
  ),
  rule("event", `${DID}${words.MILESTONE}\\b|${IS}going through a (?:divorce|break-?up)`),
  rule(
    "plan",
    `(?:${HAS}|${WHO}(?:'ll|will) have |${IS}(?:taking|sitting|having|giving|running) |${WHOSE})(?:[a-z'-]+ ){0,3}${words.OCCASION}\\b(?! (?:was|went) (?!moved|postponed|rescheduled|pushed|changed))`,
    { timed: true },
  ),
  rule(
    "plan",
    `(?:${IS}|${WHO}(?:'ll|will) be )(?:flying|travell?ing|arriving|leaving|visiting|seeing|meeting|starting|graduating|getting married|going (?:to|on)|checking in)\\b`,
    { timed: true },
  ),
  rule(
    "plan",
    `${IS}(?:moving to|(?:planning|preparing|studying|training) (?:for|an?|to|my|our))\\b`,
  ),
  rule(
    "event",
    `${WHO}(?:went to|visited|stayed (?:at|in)|flew to|ran|attended|bought|ordered|had (?:an?|my) (?:\\w+ )?${words.OCCASION}) ?`,
    { timed: true },
  ),
  rule(
    "mood",
    `(?:${IS}(?:feeling )?|${WHO}feel )${ADVERBS}(?<value>${words.MOOD}(?: about .+)?)(?! for| to| with| on)\\b`,
  ),
  rule("goal", `${IS}(?:looking|shopping) for (?<value>an? .+)`),
];

const guesses = [
  rule("name", "(?:i'm|i am) (?<value>[a-z -]+?)(?:,|$| from | here$)", {
    accepts: isCapitalisedName,
    effect: "fill",
  }),
];

export const english: Grammar = {
  boundary: new RegExp(
    raw`; ?|(?:,? (?:and|but|so|because|though|although)|,|:| [-–—]|—) ?(?<=[ —])(?=${OPENER}\b)|(?:,? (?:and|but)|,) (?=${ADVERBS}${VERB} )`,
    "g",
  ),
  lead: new RegExp(raw`^\W*(?:(?:${FILLER}|${TIME})\b[ ,:!-]*)*`),
  unreal:
    /^(?:if|what if|suppose|supposing|imagine|pretend|say|let's say|assuming|unless|maybe|perhaps|translate|for example|i wish)\b|^(?!i )(?:\w+ ){1,3}(?:said|says|wrote|claims?|thinks?)\b|\b(?:just kidding|jk)$/,
  question:
    /^(?:do|does|did|can|could|would|should|what|where|when|which|who|how|why|am i|is my)\b/,
  subject: new RegExp(
    `^(?:(?<person>${MY_PERSON})|(?<self>(?:i|im|we|my|our)\\b|(?:you can )?\\w+ me (?:at|on))|(?<pronoun>he|she|his|her)\\b)`,
  ),
  dropsSubject: /^(?:\w+ly )?(?:allergic|based in|living in|just moved|moved to|am) /,
  trailer: new RegExp(
    raw`,? (?:${TIME}|now|nowadays|these days|recently|too|as well|any ?more|please|thanks|instead|though|by the way|btw|a lot|very much|so much|at all|at the moment|for (?:work|now|(?:\w+ ){0,2}(?:years?|months?))|since|with (?:my|our)|because|when|which|where|but|so|in \d{4}|not)\b.*`,
  ),
  vague:
    /^(?:it|its|this|that|these|those|them|you|your|me|us|all|and|every\w+|him|her|here|there|what|how|when|both|either|neither|any\w*|nothing|something|one|the (?:first|second|other|last|same)|being|to be)\b(?!@|\.\w)/,
  separator: /,? (?:and|or|&) |, /,
  time: new RegExp(raw`\b${TIME}\b`),
  rules: [...retractions, ...standing, ...profile, ...tastes, ...happenings, ...guesses],
  stress: /remember|keep in mind|don't forget|note that/,
  promise:
    /^(?:i|we|someone|(?:a|our|the|my) [a-z ]{3,24}?)(?:'ll| will| shall| promise to) (?:\w+ly |also )?(?:call|phone|e-?mail|send|refund|follow up|get back|contact|arrange|waive|upgrade|credit|deliver|ship|replace|hold|reserve|be in touch|let you know|remind|check (?:in|back))\b(?!.*\bif\b)/,
};
