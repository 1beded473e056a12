import type { Stance } from "../../src/conversations/flows/starting/purpose.js";

/** Sentences in which _ stands for the name of a flow. */
const FRAMES: Record<"en" | "zh", Record<Stance, string[]>> = {
  en: {
    wants: [
      "I'd like a _",
      "id like to book a _",
      "can you arrange a _ for me",
      "i need a _ pls",
      "book a _ on 9 June at 10",
    ],
    wonders: ["can I get a _?", "how do I request a _", "is a _ possible on Friday"],
    asks: [
      "how much is a _",
      "do I need a _ in advance?",
      "my _ is tomorrow at 3, what should I bring",
      "how long does a _ take",
    ],
    tells: ["I had a _ last week", "yesterday's _ was awful", "my _ is on Monday at 10"],
  },
  zh: {
    wants: ["我要_", "帮我_一下", "想_ 明天下午"],
    wonders: ["可以_吗", "怎么_", "周五能_不"],
    asks: ["_多少钱", "需要提前_吗", "_了明天三点 要带什么不", "_要多久"],
    tells: ["上周_过了", "昨天的_太差了", "已经_了 周一十点"],
  },
};

/** A name in a sentence of each stance, so that the wording gives the stance and the subject does not. */
export function inEveryStance(name: string, turn: number): { text: string; stance: string }[] {
  const frames = /\p{sc=Han}/u.test(name) ? FRAMES.zh : FRAMES.en;
  return Object.entries(frames).map(([stance, sentences]) => ({
    text: (sentences[turn % sentences.length] ?? "").replace("_", name),
    stance,
  }));
}
