import { textsIn } from "../../files/index.js";
import type { Block } from "../../files/types.js";

/** Alt text that the document does not say anywhere follows its block, so that a search finds it. */
export function withAltText(blocks: Block[]): Block[] {
  if (!blocks.some((block) => block.pictures)) return blocks;
  const said = textsIn(blocks).join("\n");
  return blocks.flatMap((block) => [
    block,
    ...(block.pictures ?? [])
      .filter(({ alt }) => !said.includes(alt))
      .map((link): Block => ({ type: "paragraph", text: link.alt, pictures: [link] })),
  ]);
}
