import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { Tokenizer } from "@huggingface/tokenizers";

/** How far below the rarest piece SentencePiece scores an unknown character. */
const UNKNOWN_PENALTY = 10;

interface Definition {
  added_tokens: { id: number; content: string }[];
  model: { type?: string; vocab: [piece: string, score: number][]; unk_id: number };
}

/** What the library's Unigram model reads while it tokenizes. */
interface Unigram {
  scores: number[];
  unk_score: number;
  tokens_to_ids: Map<string, number>;
  trie: { common_prefix_search(characters: string[], start: number): string[] };
}

/** Both built-in models have the same vocabulary, and it is large. */
const vocabularies = new Map<string, Unigram>();

/**
 * The library keeps a Unigram vocabulary in a tree of maps, which for the multilingual one takes
 * 200 MB. So it is built without its pieces, and then given them in the flat map that it has anyway.
 */
export function loadTokenizer(path: string): Tokenizer {
  const definition: Definition = JSON.parse(readFileSync(path, "utf8"));
  const { type, vocab, unk_id } = definition.model;
  if (type !== "Unigram") return new Tokenizer(definition, {});
  const model = { ...definition.model, vocab: vocab.slice(0, unk_id + 1) };
  const tokenizer = new Tokenizer({ ...definition, model }, {});
  const key = vocabularyKey(definition);
  const unigram = tokenizer.model as unknown as Unigram;
  const whole = vocabularies.get(key) ?? wholeVocabulary(unigram.tokens_to_ids, definition.model);
  vocabularies.set(key, whole);
  Object.assign(unigram, whole);
  return tokenizer;
}

function vocabularyKey({ model, added_tokens }: Definition): string {
  const parts = [model.vocab, model.unk_id, added_tokens.map(({ id, content }) => [id, content])];
  return createHash("sha256").update(JSON.stringify(parts)).digest("hex");
}

/** Adds every piece to `ids`, which holds the special tokens. */
function wholeVocabulary(
  ids: Map<string, number>,
  { vocab, unk_id }: Definition["model"],
): Unigram {
  let longest = 0;
  let lowest = 0;
  for (const [id, [piece, score]] of vocab.entries()) {
    if (!ids.has(piece)) ids.set(piece, id);
    longest = Math.max(longest, piece.length);
    lowest = Math.min(lowest, score);
  }
  const unk_score = lowest - UNKNOWN_PENALTY;
  return {
    unk_score,
    scores: vocab.map(([, score]) => score).with(unk_id, unk_score),
    tokens_to_ids: ids,
    trie: { common_prefix_search: prefixSearch(ids, longest) },
  };
}

function prefixSearch(pieces: ReadonlyMap<string, number>, longest: number) {
  return (characters: string[], start: number): string[] => {
    const found: string[] = [];
    let prefix = "";
    for (const character of characters.slice(start, start + longest)) {
      prefix += character;
      if (pieces.has(prefix)) found.push(prefix);
    }
    return found;
  };
}
