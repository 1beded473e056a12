import { X } from "lucide-react";
import type { ReactNode } from "react";
import { Link, useLocation } from "wouter";
import { useApi } from "../api/index.js";
import { IconButton, Notice, Problem, type Tone } from "../kit/index.js";
import { AddModelButton, ResumeReminder } from "../pages/start/entrances.js";
import { START_PATH } from "../pages/start/progress.js";
import { preference } from "../preferences.js";
import { useSession } from "./session.js";
import { useShellStrings } from "./strings.js";

/** Each is an account's id and a reminder's name, and spaces part them. */
const dismissed = preference<string>("dismissedReminders", "");

export function Banners(): ReactNode {
  const t = useShellStrings();
  const { account, role } = useSession();
  const { data: status } = useApi("GET /api/v1/status", {}, { everyMs: 30_000 });
  const isInGuide = useLocation()[0] === START_PATH;
  return (
    <div className="banners">
      {status?.settingsProblem && (
        <Problem title={t.brokenSettings} error={status.settingsProblem} />
      )}
      {!isInGuide && <ResumeReminder />}
      {!isInGuide &&
        status?.models.some((model) => model.role === "chat" && model.state === "off") && (
          <Reminder name="model" tone="warning">
            {t.noChatModel} {role === "admin" ? <AddModelButton asLink /> : t.askForModel}
          </Reminder>
        )}
      {account?.hasPassword === false && (
        <Reminder name="password" tone="info">
          {t.setPassword} <Link href="/settings?tab=account">{t.setPasswordLink}</Link>
        </Reminder>
      )}
    </div>
  );
}

interface ReminderProps {
  name: string;
  tone: Tone;
  children: ReactNode;
}

/** Once dismissed, it stays away for this person in this browser. */
function Reminder({ name, tone, children }: ReminderProps): ReactNode {
  const t = useShellStrings();
  const key = `${useSession().account?.id}:${name}`;
  const keys = dismissed.use().split(" ");
  if (keys.includes(key)) return null;
  return (
    <Notice
      tone={tone}
      action={
        <IconButton
          icon={X}
          label={t.dismiss}
          onClick={() => dismissed.set([...keys, key].join(" "))}
        />
      }
    >
      {children}
    </Notice>
  );
}
