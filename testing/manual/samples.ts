import { readFileSync } from "node:fs";
import { stringify } from "yaml";
import { BRIEF, SHOP } from "../campaigns.js";

const jsonl = (...rows: object[]): string => rows.map((row) => JSON.stringify(row)).join("\n");

function knowledgeSet(folder: string): Record<string, string> {
  return {
    [`${folder}/docs.jsonl`]: jsonl({ id: "a", title: "Parking", text: "Parking is $29 a night." }),
    [`${folder}/questions.jsonl`]: jsonl(
      { text: "How much is parking?", gold: ["a"] },
      { text: "Do you sell helicopters?", gold: [] },
    ),
  };
}

/** The reader's own files, by the names that the examples give them. */
export const SAMPLES: Record<string, string | Uint8Array> = {
  ...knowledgeSet("my-sets/help-centre"),
  "DATA/reviews/cebab-en.jsonl": jsonl(
    { text: "A wonderful dinner.", stars: 5 },
    { text: "The soup was cold and the waiter was rude.", stars: 1 },
  ),
  "help-centre/parking.md": "# Parking\n\nParking is $29 a night.",
  "draft.md": "# Winter\n\nSo, cheap rooms are back.",
  "notes.pdf": readFileSync(new URL("../../src/files/fixtures/guide.pdf", import.meta.url)),
  "openapi.yaml": readFileSync(
    new URL("../../src/tools/openapi/fixtures/shop.yaml", import.meta.url),
  ),
  "export.csv": "text,stars,date\nThe room was lovely.,5,2026-03-01\n房间太吵了。,2,2026-03-02",
  "transcripts.jsonl": jsonl({
    customer: "u1",
    id: "m1",
    conversation: "c1",
    at: "2025-03-01T09:30:00Z",
    role: "customer",
    text: "I live in Porto",
  }),
};

/** The scripted writer knows one product, so its brief takes the place of the hotel's. */
export const CAMPAIGN_FILES = {
  "campaigns/warm-winter.yaml": stringify({ ...BRIEF, channels: ["note"] }),
  "channels/note.yaml": SHOP["channels/note.yaml"],
  "knowledge/kettle.md": SHOP["knowledge/kettle.md"],
};
