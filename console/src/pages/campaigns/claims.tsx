import { ScanSearch } from "lucide-react";
import type { ReactNode } from "react";
import { api, useAction } from "../../api/index.js";
import { Badge, Button, Card, DialogButton, FormDialog, Problem, Steady } from "../../kit/index.js";
import { useClaimStrings } from "./claim-strings.js";
import { usePlaceName } from "./marks.js";
import { useCampaignStrings } from "./strings.js";
import type { Campaign, Claim, Piece, Revision } from "./types.js";

interface ClaimsProps {
  piece: Piece;
  revision: Revision;
  facts: Campaign["facts"];
}

const isOpen = ({ doubt, accepted }: Claim): boolean => doubt !== null && accepted === null;

/** Every claim of a draft with its evidence, those in doubt first. */
export function Claims({ piece, revision, facts }: ClaimsProps): ReactNode {
  const t = useClaimStrings();
  const action = useAction();
  const { claims } = revision.verdict;
  const mayAct = revision === piece.revisions[piece.current] && piece.status !== "writing";
  const params = { id: piece.campaign, piece: piece.id };
  // Variants often share a sentence, and one acceptance covers it in each.
  const places = new Map<string, Claim[]>();
  for (const claim of claims ?? []) {
    const key = `${claim.id} ${isOpen(claim)}`;
    places.set(key, [...(places.get(key) ?? []), claim]);
  }
  const rows = [...places]
    .flatMap(([key, same]) => same.slice(0, 1).map((claim) => ({ key, claim, same })))
    .sort((a, b) => Number(b.claim.doubt !== null) - Number(a.claim.doubt !== null));
  const open = rows.filter(({ claim }) => isOpen(claim));
  const isUnread = !claims || open.some(({ claim }) => claim.doubt?.code === "unread");

  function hint(): string {
    if (!claims) return t.unlisted;
    if (rows.length === 0) return t.none;
    return open.length > 0 ? t.open(open.length, rows.length) : t.allStand(rows.length);
  }
  const check = () => api("POST /api/v1/campaigns/{id}/pieces/{piece}/check", { params });
  const checkNow = mayAct && isUnread && (
    <Button icon={ScanSearch} disabled={action.busy} onClick={() => action.run(check)}>
      {t.check}
    </Button>
  );
  return (
    <Card title={t.title} hint={hint()} actions={checkNow}>
      <Problem error={action.error} />
      <Steady rows={rows.map(({ key }) => key)}>
        <ul className="campaign-claims">
          {rows.map(({ key, claim, same }) => (
            <li key={key} className="wrap">
              <ClaimRow claim={claim} same={same} facts={facts} language={piece.language} />
              {mayAct && isOpen(claim) && <Accept piece={piece} claim={claim} />}
            </li>
          ))}
        </ul>
      </Steady>
    </Card>
  );
}

interface ClaimRowProps extends Pick<ClaimsProps, "facts"> {
  claim: Claim;
  same: Claim[];
  language: string;
}

function ClaimRow({ claim, same, facts, language }: ClaimRowProps): ReactNode {
  const t = useClaimStrings();
  const { kinds } = useCampaignStrings();
  const placeOf = usePlaceName();
  const { text, quotes, working, doubt } = claim;
  const isExplained = doubt?.code === "contradicted" || doubt?.code === "no_evidence";
  return (
    <>
      <div className="row spread">
        <span className="muted small">
          {[...new Set(same.map(({ slot }) => placeOf(slot)))].join(" · ")}
        </span>
        <Standing claim={claim} />
      </div>
      <strong lang={language}>{text.replaceAll("**", "")}</strong>
      {doubt && <p className="small">{t.doubts[doubt.code]}</p>}
      {isExplained && (
        <p className="muted small" lang={language}>
          {doubt.reason}
        </p>
      )}
      {quotes.map((quote) => {
        const fact = facts.find(({ id }) => id === quote.fact);
        const source = fact?.kind === "web" ? fact.source : fact?.heading;
        return (
          <blockquote key={`${quote.fact} ${quote.text}`} className="small">
            <span lang={fact?.language}>{doubt ? fact?.text : quote.text}</span>
            <span className="muted">
              {[fact && kinds[fact.kind], source].filter(Boolean).join(" · ")}
            </span>
          </blockquote>
        );
      })}
      {working.length > 0 && (
        <p className="muted small">
          {t.working} {working.join("; ")}
        </p>
      )}
    </>
  );
}

function Standing({ claim: { doubt, accepted } }: { claim: Claim }): ReactNode {
  const t = useClaimStrings();
  if (!doubt) return <Badge tone="good">{t.supported}</Badge>;
  if (accepted) return <Badge tone="info">{t.acceptedBy(accepted.by)}</Badge>;
  if (doubt.code === "unread") return <Badge tone="warning">{t.unread}</Badge>;
  return <Badge tone="danger">{t.unsupported}</Badge>;
}

function Accept({ piece, claim }: { piece: Piece; claim: Claim }): ReactNode {
  const t = useClaimStrings();
  const accept = () =>
    api("POST /api/v1/campaigns/{id}/pieces/{piece}/acceptances", {
      params: { id: piece.campaign, piece: piece.id },
      body: { claims: [claim.id] },
    });
  return (
    <div className="row">
      <DialogButton label={t.accept}>
        {(close) => (
          <FormDialog title={t.acceptTitle} submit={t.accept} onSubmit={accept} onClose={close}>
            <p className="wrap" lang={piece.language}>
              <strong>{claim.text}</strong>
            </p>
            {claim.sentence !== claim.text && (
              <p className="wrap muted" lang={piece.language}>
                {claim.sentence}
              </p>
            )}
            <p>{t.acceptHint}</p>
          </FormDialog>
        )}
      </DialogButton>
    </div>
  );
}
