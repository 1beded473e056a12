import { z } from "zod";
import type { App } from "../src/app.js";
import { type Brief, briefSchema, type Copy, type Files } from "../src/campaigns/index.js";
import type { ChatRequest, ObjectRequest } from "../src/models/types.js";
import { promptOf, type Step, scriptedByPurpose } from "./models.js";

export const BRIEF = {
  name: "kettle",
  product: { en: "Willow kettle", zh: "柳叶水壶" },
  audience: "People who make tea at home",
  value: { en: "It keeps water at the right heat", zh: "让水一直保持合适的温度" },
  offer: { en: "$49 until 31 March 2027", zh: "2027年3月31日前售价349元" },
  launch: "2027-03-01",
  url: "https://example.com/kettle?ref=home",
  forbidden: ["hurry"],
};

export const SHOP = {
  "brand.yaml":
    "name: Willow\nvoice: Calm and exact.\nforbidden: [cheap]\npacks: [{name: china-advertising}]",
  "rapport.yaml": "campaigns: { from: hello@example.com, postalAddress: '1 Mill Lane, Bath' }",
  "knowledge/kettle.md":
    "# Willow kettle\n\nThe Willow kettle holds water at one heat for 45 minutes. It is not cheap.",
  "channels/note.yaml": "title: Note\nvariants: 1\nfields: { text: { about: the note, max: 200 } }",
};

const BODY = {
  en: "The Willow kettle holds its heat for 45 minutes, and costs **$49**.\n\n## Green tea\n\n- Cooler water\n- A softer cup\n\n## Black tea\n\n[See the kettle](https://example.com/kettle).",
  zh: "柳叶水壶让水一直保持合适的温度，售价349元。\n\n## 绿茶\n\n第一次泡也不难。\n\n## 红茶\n\n[看看这只水壶](https://example.com/kettle)。",
};
const WORDS = {
  en: {
    a: "Willow kettle",
    b: "Tea, done well",
    more: ["Steady heat", "A calm cup"],
    path: "kettle",
    picture: "Steam over a cup",
    text: "The Willow kettle is $49.",
  },
  zh: {
    a: "柳叶水壶",
    b: "好好泡杯茶",
    more: ["温度刚好", "最近爱喝茶"],
    path: "水壶",
    picture: "茶杯上的热气",
    text: "柳叶水壶售价349元。",
  },
};

/** Copy that keeps every rule, in whatever shape the request asks for. */
export function soundCopy(request: ChatRequest): Copy {
  const prompt = promptOf(request);
  const language = prompt.includes("copy in Chinese") ? "zh" : "en";
  const words = WORDS[language];
  const shape = z.toJSONSchema((request as ObjectRequest<Copy>).schema).properties as Record<
    string,
    { properties: object }
  >;
  const parts = Object.entries(shape).map(([part, { properties }]) => {
    const line = part === "b" ? words.b : words.a;
    const special: Copy[string] = {
      headlines: [line, ...words.more],
      descriptions: [words.text, line],
      paths: [words.path],
      picture: words.picture,
      preheader: words.text,
      body: prompt.includes("in Markdown") ? BODY[language] : words.text,
    };
    return [
      part,
      Object.fromEntries(Object.keys(properties).map((field) => [field, special[field] ?? line])),
    ];
  });
  return Object.fromEntries(parts);
}

const numberedIn = ({ messages }: ChatRequest) =>
  [...messages[0].text.matchAll(/^(\d+)\. (?:\(\S+\) )?(.*)$/gm)].map(([, number, text]) => ({
    number: Number(number),
    text,
  }));

/** Sorts each line of evidence by what `subjectOf` says of its words. */
export function sorting(subjectOf: (text: string) => string = () => "product"): Step {
  return (request) => {
    const about = (subject: string) =>
      numberedIn(request).flatMap(({ number, text }) =>
        subjectOf(text) === subject ? number : [],
      );
    return { object: { product: about("product"), business: about("business") } };
  };
}

/** Lists for each sentence what `claimsIn` gives. `cite` finds the fact that holds some words. */
export function reading(claimsIn: (sentence: string, cite: Cite) => object[] | undefined): Step {
  return (request) => {
    const facts = [...(request.system ?? "").matchAll(/^(E\d+): (.*)$/gm)];
    const cite: Cite = (text) =>
      facts
        .filter((fact) => fact[2].includes(text))
        .map(([, id]) => ({ id, text }))
        .slice(0, 1);
    const usual = { kind: "fact", about: "product", verdict: "supported" };
    const sentences = numberedIn(request).flatMap(({ number, text }) => {
      const claims = claimsIn(text, cite)?.map((claim) => ({ ...usual, ...claim }));
      return claims ? [{ number, claims }] : [];
    });
    return { object: { sentences } };
  };
}

type Cite = (words: string) => { id: string; text: string }[];

/** Takes each of these for a claim, and quotes whichever fact holds the same words. */
const literalReader = reading((sentence, cite) =>
  (sentence.match(/\$\d+|\d+元|\d+ minutes|lifetime warranty/g) ?? []).map((words) => ({
    words,
    quotes: cite(words),
  })),
);

/** A writer that keeps the rules, but for the steps that are given. */
export function scriptedWriter(steps: Record<string, Step | Step[]> = {}) {
  const sound: Step = (request) => ({ object: soundCopy(request) });
  return scriptedByPurpose({
    "campaign.plan": {
      object: { arc: ["Open", "Ask"], evidence: ["E5", "E99"], picture: "steam", real: false },
    },
    "campaign.sort": sorting(),
    "campaign.claims": literalReader,
    "campaign.write": sound,
    "campaign.revise": sound,
    "campaign.tone": { object: { score: 5 } },
    ...steps,
  });
}

/** A step that writes sound copy, with these fields of variant `a` in its place. */
export function writing(fields: Copy[string]): Step {
  return (request) => {
    const copy = soundCopy(request);
    return { object: { ...copy, a: { ...copy.a, ...fields } } };
  };
}

export async function runCampaign(app: App, change: Partial<z.input<typeof briefSchema>> = {}) {
  const brief: Brief = briefSchema.parse({ ...BRIEF, ...change });
  const { id } = await app.campaigns.create(brief);
  await app.jobs.drain();
  return app.campaigns.get(id);
}

/** Every file that is text, as its reader would see it. */
export async function textsIn(files: Files): Promise<Map<string, string>> {
  const { default: PostalMime } = await import("postal-mime");
  const texts = new Map<string, string>();
  for (const [path, content] of files) {
    if (path.endsWith(".eml")) {
      const { subject, text, html } = await PostalMime.parse(content);
      texts.set(path, [subject, text, html].join("\n"));
    } else if (typeof content === "string") {
      texts.set(path, path.endsWith(".ics") ? content.replace(/\r\n[ \t]/g, "") : content);
    }
  }
  return texts;
}
