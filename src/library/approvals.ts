export interface Approval {
  id: string;
  status: "pending" | "approved" | "used" | "refused" | "withdrawn";
  /** The id of the task, flow or campaign that asked. */
  run: string;
  /** The tool or action, such as `refund`. */
  action: string;
  /** The approval holds for exactly these. */
  args: unknown;
  summary?: string;
  createdAt: number;
  decision?: { by: string; note?: string; at: number };
}

interface Filter {
  status?: Approval["status"];
  run?: string;
  /** The id of the last one on the page before. */
  after?: string;
  /** Default 100. */
  limit?: number;
}

export interface RapportApprovals {
  /** Oldest first. */
  list(filter?: Filter): Promise<Approval[]>;
  /** Final. What was waiting for it goes on. */
  decide(id: string, decision: { approve: boolean; by: string; note?: string }): Promise<Approval>;
}
