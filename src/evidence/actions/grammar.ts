/**
 * Function words, by their role. They decide nothing: the classifier reads them as features, so
 * that what it learns about a negation or a condition in one language carries over to the next.
 * Spaced words come first, then a pattern for scripts without spaces, both as `fold` leaves them.
 */
const ROLES = {
  not: [
    `not never cannot unable nothing neither nor no none \\w+n't nunca nada ningún ninguna não nenhum
    nenhuma pas aucun aucune rien jamais nicht kein keine keinen nichts non nessun niet geen не нет`,
    "没|未|无法|不能|不会|不可|不了|并不|尚无|唔|冇|ません|ない|なかっ|おらず|않|못|없",
  ],
  if: [
    `if once when whenever unless until whether after before provided assuming upon si cuando cuanto
    vez caso quando assim dès lorsque fois wenn falls sobald sofern ob nachdem appena als zodra если`,
    "如果|如需|如您|如有|假如|倘|若|一旦|只要|要是|的话|[^稍随最售然日]后(?![续台])|之前|[^小及暂临同随届准按]时(?![间段候区])|场合|れば|たら|次第|면(?= |$)",
  ],
  can: [
    `can could may might would should must able \\w+'d puedo puede podemos podría puedes posso pode
    peux peut pouvez pouvons pourrais kann können könnte kannst può kan kunt могу можете можно`,
    "可以|可(?![能是])|能够|需要|必须|须|可能|できます|いただけます|수 있",
  ],
  will: [
    `will shall going \\w+'ll let voy va vamos \\w+rá \\w+rán vou vai vais werde wird werden zal`,
    "将|会(?![员议])|这就|马上|立即|稍后|我来|겠",
  ],
  have: [
    `have has had \\w+'ve been he ha hemos han sido j'ai avons été habe haben wurde wurden foi foram
    já ho abbiamo stato stata heb уже`,
    "已|好了|好啦|成功|完成|完毕|咗|ました|済み|完了|했|었|렸",
  ],
  now: ["now just ahora acabo agora acabei maintenant viens jetzt gerade soeben", "正在|现在|刚"],
  usually: [
    `usually normally typically generally always automatically often every any all normalmente suelen
    généralement normalerweise regel geralmente`,
    "一般|通常|自动|所有|均|都会|每|凡",
  ],
  i: ["i i'\\w+ je j'\\w+ ich eu yo ik я", "我(?!们)|[为帮给替][您你]"],
  we: ["we we'\\w+ our nous wir", "我们"],
  you: ["you you'\\w+ usted vous você", "(?<![为帮给替])[您你](?!的)"],
  your: ["your su tu votre vos ihr ihre seu sua tuo uw ваш", "[您你]的"],
  question: ["", "[?¿]|吗|是否|要不要|ですか|ますか|しょうか|까요"],
} satisfies Record<string, [string, string]>;

export type Role = keyof typeof ROLES;

const PATTERNS = Object.entries(ROLES).map(([role, [words, unspaced]]) => {
  const spaced = String.raw`(?<![\p{L}'])(?:${words.split(/\s+/).join("|")})(?![\p{L}'])`;
  return {
    role: role as Role,
    pattern: new RegExp(words ? `${spaced}|${unspaced}` : unspaced, "gu"),
  };
});

/** The roles in a folded text, in its order. */
export function rolesIn(folded: string): Role[] {
  return PATTERNS.flatMap(({ role, pattern }) =>
    [...folded.matchAll(pattern)].map(({ index }) => ({ role, index })),
  )
    .sort((a, b) => a.index - b.index)
    .map(({ role }) => role);
}
