export interface RewriteRequest<Verdict, Text> {
  draft: Text;
  check(text: Text): Verdict | Promise<Verdict>;
  /** Gets the text that failed and what its check said. */
  rewrite(text: Text, verdict: Verdict): Promise<Text>;
  maxRewrites: number;
}

export interface Attempt<Verdict, Text> {
  text: Text;
  verdict: Verdict;
}

/** A text that never passed is only among the attempts, so it cannot be sent by oversight. */
export type Rewritten<Verdict, Text = string> = { attempts: Attempt<Verdict, Text>[] } & (
  | { passed: true; text: Text }
  | { passed: false }
);

/** Checks a draft, and has it rewritten until it passes or the rewrites are used up. */
export async function checkThenRewrite<Verdict extends { passed: boolean }, Text = string>(
  request: RewriteRequest<Verdict, Text>,
): Promise<Rewritten<Verdict, Text>> {
  const attempts: Attempt<Verdict, Text>[] = [];
  let text = request.draft;
  while (true) {
    const verdict = await request.check(text);
    attempts.push({ text, verdict });
    if (verdict.passed) return { passed: true, text, attempts };
    if (attempts.length > request.maxRewrites) return { passed: false, attempts };
    text = await request.rewrite(text, verdict);
  }
}
