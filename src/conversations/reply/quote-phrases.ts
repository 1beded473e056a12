/** How the documents' own words are passed on, where no chat model writes the reply. */
export const QUOTE_PHRASES = {
  quote: {
    en: "The closest match I found, in “{title}”:\n{quote}",
    zh: "我在《{title}》中找到最接近的内容：\n{quote}",
  },
  quoteEntry: {
    en: "Our answer to “{question}” is:\n{quote}",
    zh: "关于“{question}”，我们的答复是：\n{quote}",
  },
  rowPrice: { en: "The price of {item} is {value}.", zh: "{item}的价格是{value}。" },
  rowCell: { en: "For {item}, “{column}” is {value}.", zh: "{item}的“{column}”为{value}。" },
  unknownPart: {
    en: "I couldn't find an answer to “{question}” in our documents.",
    zh: "至于“{question}”，我在现有资料里没有找到答案。",
  },
  nearestTopics: {
    en: "These come closest. Reply with a number to read one:",
    zh: "下面这些比较接近，回复序号即可查看：",
  },
};
