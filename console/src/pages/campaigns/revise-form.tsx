import { type ReactNode, useState } from "react";
import { api } from "../../api/index.js";
import { FormDialog, TextArea, type Values } from "../../kit/index.js";
import { useClaimStrings } from "./claim-strings.js";
import type { Piece } from "./types.js";

export function ReviseForm({ piece, onClose }: { piece: Piece; onClose(): void }): ReactNode {
  const t = useClaimStrings();
  // The page refreshes behind the dialog, and the instruction is for the words that were shown.
  const [revision] = useState(piece.revisions.length);
  const revise = (value: Values) =>
    api("POST /api/v1/campaigns/{id}/pieces/{piece}/revisions", {
      params: { id: piece.campaign, piece: piece.id },
      body: { instruction: value("instruction"), revision },
    });
  return (
    <FormDialog title={t.revise} submit={t.rewrite} onSubmit={revise} onClose={onClose}>
      <TextArea
        name="instruction"
        label={t.instruction}
        hint={t.instructionHint}
        rows={3}
        required
      />
    </FormDialog>
  );
}
