import { type ReactNode, useEffect, useState } from "react";
import { Link } from "wouter";
import { type Result, refresh, usePaged } from "../../../api/index.js";
import { conversationLink } from "../../../conversation/links.js";
import { useCustomerLabel } from "../../../conversation/terms.js";
import { useTopicLabels } from "../../../conversation/topics.js";
import { formatTime } from "../../../format.js";
import { Card, Loaded, Pager, Problem, Segmented } from "../../../kit/index.js";
import { SideBySide } from "./side-by-side.js";
import { useReplayStrings } from "./strings.js";
import type { Replay } from "./use-replay.js";

type Compared = Result<"GET /api/v1/replay/results">["results"][number];

const SHOWN = ["action", "reply", "reworded", "failed"] as const;
const PAGE_SIZE = 20;

type Shown = (typeof SHOWN)[number];

export function Results({ replay: { counts } }: { replay: Replay }): ReactNode {
  const t = useReplayStrings();
  const [chosen, setChosen] = useState<Shown>();
  const present = SHOWN.filter((verdict) => counts[verdict] > 0);
  const verdict = present.find((each) => each === chosen) ?? present[0];
  if (!verdict) return null;
  const labels = present.map((each) => [each, `${t.verdicts[each]} (${counts[each]})`]);
  return (
    <>
      {present.length > 1 && (
        <Segmented<Shown>
          label={t.show}
          options={Object.fromEntries(labels)}
          value={verdict}
          onChange={setChosen}
        />
      )}
      {verdict === "reworded" && <p className="muted">{t.rewordedHint}</p>}
      <List verdict={verdict} count={counts[verdict]} />
    </>
  );
}

function List({ verdict, count }: { verdict: Shown; count: number }): ReactNode {
  const query = usePaged("GET /api/v1/replay/results", { query: { verdict, limit: PAGE_SIZE } });
  // The count rises while a replay runs, and falls when a customer is erased.
  useEffect(() => {
    if (count > 0) void refresh("GET /api/v1/replay/results");
  }, [count]);
  return (
    <Loaded query={query}>
      {({ results }) => (
        <>
          {results.map((result) => (
            <Conversation key={result.conversation} {...result} />
          ))}
          <Pager paging={query.paging} />
        </>
      )}
    </Loaded>
  );
}

function Conversation(compared: Compared): ReactNode {
  const t = useReplayStrings();
  const labelOf = useCustomerLabel();
  const { action } = useTopicLabels();
  const { conversation, customer, verdict, turns, unplayed, strayed, unrecorded, error } = compared;
  const remarks = [
    unplayed > 0 && t.unplayed(unplayed),
    strayed && t.strayed,
    unrecorded.length > 0 && t.unrecorded(unrecorded.map(action)),
  ].filter(Boolean);
  return (
    <Card
      title={labelOf(customer)}
      hint={turns[0] && formatTime(turns[0].at)}
      actions={<Link href={conversationLink(conversation)}>{t.open}</Link>}
    >
      {error && <Problem error={{ code: error, message: "" }} />}
      {turns.map((turn, index) => (
        <SideBySide
          key={turn.step}
          turn={turn}
          followsChange={index > 0 && verdict !== "reworded"}
        />
      ))}
      {remarks.length > 0 && <p className="muted small">{remarks.join(" ")}</p>}
    </Card>
  );
}
