import type { ReactNode } from "react";
import { urlOf } from "../../api/index.js";
import { Markdown } from "../../kit/index.js";
import { Marked } from "./marks.js";
import { useCampaignStrings } from "./strings.js";
import type { Channel, Piece, Revision } from "./types.js";

/** Fields that a platform shows above the picture. */
const ABOVE = ["subject", "preheader", "primaryText"];

interface LookProps {
  piece: Piece;
  channel: Channel;
  revision: Revision;
  part: string;
  url: string;
}

/** One variant, laid out much as its channel will. The stylesheet styles each field by its name. */
export function Look({ piece, channel, revision, part, url }: LookProps): ReactNode {
  const t = useCampaignStrings();
  const isStanding = revision === piece.revisions[piece.current];
  const picture = piece.pictures.find((each) => isStanding && [part, "shared"].includes(each.part));

  function field(name: string): ReactNode {
    const spec = channel.fields[name];
    const owner = spec?.shared ? "shared" : part;
    const texts = [revision.copy[owner]?.[name] ?? []].flat().map((text, index) => ({
      text,
      key: `${index} ${text}`,
      faults: revision.verdict.faults.filter(
        ({ slot, start, end }) =>
          slot?.part === owner && slot.field === name && slot.index === index && start < end,
      ),
    }));
    return (
      <div key={name} data-field={name}>
        {texts.map(({ text, key, faults }) =>
          // Offsets are in the Markdown's source, so a text with faults is shown as that.
          spec?.text === "markdown" && faults.length === 0 ? (
            <Markdown key={key} text={text} />
          ) : (
            <p key={key} className="campaign-lines">
              <Marked text={text} faults={faults} />
            </p>
          ),
        )}
      </div>
    );
  }

  const names = Object.keys(channel.fields);
  const isSearchAd = channel.format === "google-search";
  return (
    <div className="campaign-look wrap" data-format={channel.format} lang={piece.language}>
      {isSearchAd && (
        <p className="small">
          <strong>{t.sponsored}</strong> {new URL(url).host}
        </p>
      )}
      {names.filter((name) => ABOVE.includes(name)).map(field)}
      {picture && (
        <img
          src={urlOf("GET /api/v1/files/{id}", { params: { id: picture.file } })}
          alt={picture.alt}
        />
      )}
      {names.filter((name) => !ABOVE.includes(name)).map(field)}
    </div>
  );
}
