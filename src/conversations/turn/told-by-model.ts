import { checkActionClaims } from "../../evidence/index.js";
import type { News } from "../progress.js";
import type { Scene } from "../scene.js";

/**
 * Whether a model's reply reports the call that this news is about: it makes a claim that only
 * that call backs. A call that failed leaves no such sign, so code always tells of it. News that is
 * about no call is left to the model.
 */
export async function isToldIn({ progress, services }: Scene, text: string, { about }: News) {
  if (about === undefined) return true;
  const call = progress.callsNow.findLast(({ run }) => run === about);
  if (call?.status !== "done") return false;
  const unbackedBy = async (calls: typeof progress.calls): Promise<number> => {
    const record = { calls, handedOver: true, sources: [] };
    return (await checkActionClaims(text, record, services.models.builtInEmbedder())).length;
  };
  const others = progress.callsNow.filter((each) => each !== call && each.status === "done");
  return (await unbackedBy(others)) > (await unbackedBy([...others, call]));
}
