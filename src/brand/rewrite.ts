export interface RewriteRequest<Verdict> {
  draft: string;
  check(text: string): Verdict | Promise<Verdict>;
  /** Gets the text that failed and what its check said. */
  rewrite(text: string, verdict: Verdict): Promise<string>;
  maxRewrites: number;
}

export interface Attempt<Verdict> {
  text: string;
  verdict: Verdict;
}

/** A text that never passed is only among the attempts, so it cannot be sent by oversight. */
export type Rewritten<Verdict> = { attempts: Attempt<Verdict>[] } & (
  | { passed: true; text: string }
  | { passed: false }
);

/** Checks a draft, and has it rewritten until it passes or the rewrites are used up. */
export async function checkThenRewrite<Verdict extends { passed: boolean }>(
  request: RewriteRequest<Verdict>,
): Promise<Rewritten<Verdict>> {
  const attempts: Attempt<Verdict>[] = [];
  let text = request.draft;
  while (true) {
    const verdict = await request.check(text);
    attempts.push({ text, verdict });
    if (verdict.passed) return { passed: true, text, attempts };
    if (attempts.length > request.maxRewrites) return { passed: false, attempts };
    text = await request.rewrite(text, verdict);
  }
}
