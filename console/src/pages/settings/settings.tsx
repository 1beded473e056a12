import type { ReactNode } from "react";
import { Page, Tabs } from "../../kit/index.js";
import { useSession } from "../../shell/session.js";
import { Account } from "./account.js";
import { Activity } from "./activity.js";
import { useChannelStrings } from "./channel-strings.js";
import { Channels } from "./channels.js";
import { Keys } from "./keys.js";
import { Models } from "./models.js";
import { People } from "./people.js";
import { SavedReplies } from "./saved-replies.js";
import { useSavedReplyStrings } from "./saved-reply-strings.js";
import { useSettingsStrings } from "./strings.js";

export function SettingsPage(): ReactNode {
  const t = useSettingsStrings();
  const { title: channels } = useChannelStrings();
  const { role } = useSession();
  const savedReplies = useSavedReplyStrings().title;
  const forAll = [
    { id: "models", label: t.models, content: <Models /> },
    { id: "channels", label: channels, content: <Channels /> },
    { id: "saved-replies", label: savedReplies, content: <SavedReplies /> },
    { id: "account", label: t.account, content: <Account /> },
  ];
  const forAdmins = [
    {
      id: "team",
      label: t.team,
      content: (
        <>
          <People />
          <Keys />
        </>
      ),
    },
    { id: "activity", label: t.activity, content: <Activity /> },
  ];
  return (
    <Page title={t.title} hint={t.hint}>
      <Tabs label={t.sections} tabs={role === "admin" ? [...forAll, ...forAdmins] : forAll} />
    </Page>
  );
}
