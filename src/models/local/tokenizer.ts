import { readFileSync } from "node:fs";
import { Tokenizer } from "@huggingface/tokenizers";

/** How far below the rarest piece SentencePiece scores an unknown character. */
const UNKNOWN_PENALTY = 10;

interface Definition {
  model: { type?: string; vocab: [piece: string, score: number][]; unk_id: number };
}

/** What the library's Unigram model reads while it tokenizes. */
interface Unigram {
  scores: number[];
  unk_score: number;
  tokens_to_ids: Map<string, number>;
  trie: { common_prefix_search(characters: string[], start: number): string[] };
}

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
  fill(tokenizer.model as unknown as Unigram, definition.model);
  return tokenizer;
}

function fill(unigram: Unigram, { vocab, unk_id }: Definition["model"]): void {
  const ids = unigram.tokens_to_ids;
  let longest = 0;
  let lowest = 0;
  for (const [id, [piece, score]] of vocab.entries()) {
    if (!ids.has(piece)) ids.set(piece, id);
    longest = Math.max(longest, piece.length);
    lowest = Math.min(lowest, score);
  }
  unigram.unk_score = lowest - UNKNOWN_PENALTY;
  unigram.scores = vocab.map(([, score]) => score).with(unk_id, unigram.unk_score);
  unigram.trie = { common_prefix_search: prefixSearch(ids, longest) };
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
