import type { Move, Result } from "../moves/move.js";

export interface Proposal {
  moves: Move[];
  /** What a model wrote beside its moves. If it passes the checks, it opens a fixed reply. */
  leadIn?: string;
}

/**
 * Proposes moves, and is given a result for each unless one of them ends the turn. When it returns,
 * the next leader takes over.
 */
export type Leader = AsyncGenerator<Proposal, void, Result[]>;
