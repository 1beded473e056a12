import { type ReactNode, useState } from "react";
import { Link } from "wouter";
import { api, type Result } from "../../api/index.js";
import { Dialog, Form, Notice, TextArea, type Values } from "../../kit/index.js";
import { DraftProvider, useDraft } from "../agent/draft.js";
import { useClaimStrings } from "./claim-strings.js";

type Proposal = Result<"POST /api/v1/voice-proposals">;

/** Samples in, a proposal out. Nothing is stored until the person takes it. */
export function VoiceDialog({ onClose }: { onClose(): void }): ReactNode {
  const t = useClaimStrings();
  const [proposal, setProposal] = useState<Proposal>();
  const propose = async (value: Values) =>
    setProposal(
      await api("POST /api/v1/voice-proposals", { body: { samples: [value("samples")] } }),
    );
  return (
    <Dialog wide title={t.voice} onClose={onClose}>
      <Form submit={t.propose} onSubmit={propose}>
        <TextArea
          name="samples"
          label={t.samples}
          hint={t.samplesHint}
          rows={proposal ? 3 : 10}
          required
        />
      </Form>
      {proposal && <Proposed key={proposal.voice} proposal={proposal} />}
    </Dialog>
  );
}

function Proposed({ proposal: { voice, traits } }: { proposal: Proposal }): ReactNode {
  const t = useClaimStrings();
  return (
    <>
      <h3>{t.traits}</h3>
      <ul className="campaign-claims">
        {traits.map(({ trait, quote }) => (
          <li key={trait} className="wrap">
            {trait}
            <blockquote className="small">{quote}</blockquote>
          </li>
        ))}
      </ul>
      <DraftProvider>
        <IntoDraft voice={voice} />
      </DraftProvider>
    </>
  );
}

function IntoDraft({ voice }: { voice: string }): ReactNode {
  const t = useClaimStrings();
  const { draft, canEdit, edit } = useDraft();
  const [revision] = useState(draft.revision);
  const [isSaved, setSaved] = useState(false);
  async function save(value: Values): Promise<void> {
    await edit([{ file: "brand.yaml", path: ["voice"], value: value("voice") }], revision);
    setSaved(true);
  }
  if (isSaved) {
    const link = (
      <Link className="link" href="/agent">
        {t.openDraft}
      </Link>
    );
    return (
      <Notice tone="good" action={link}>
        {t.voiceSaved}
      </Notice>
    );
  }
  const box = { name: "voice", label: t.proposed, rows: 5, defaultValue: voice };
  if (!canEdit) return <TextArea {...box} hint={t.voiceToCopy} readOnly />;
  return (
    <Form submit={t.useVoice} onSubmit={save}>
      <TextArea {...box} hint={t.voiceHint} required />
    </Form>
  );
}
