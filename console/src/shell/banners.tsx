import { X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Link, useLocation } from "wouter";
import { useApi } from "../api/index.js";
import { IconButton, Notice, Problem, type Tone } from "../kit/index.js";
import { ResumeReminder } from "../pages/start/entrances.js";
import { START_PATH } from "../pages/start/progress.js";
import { useSession } from "./session.js";
import { useShellStrings } from "./strings.js";

export function Banners(): ReactNode {
  const t = useShellStrings();
  const { account } = useSession();
  const { data: status } = useApi("GET /api/v1/status", {}, { everyMs: 30_000 });
  const isInGuide = useLocation()[0] === START_PATH;
  return (
    <div className="banners">
      {status?.settingsProblem && (
        <Problem title={t.brokenSettings} error={status.settingsProblem} />
      )}
      {!isInGuide && <ResumeReminder />}
      {!isInGuide &&
        status?.models.some(({ role, state }) => role === "chat" && state === "off") && (
          <Reminder tone="warning">
            {t.noChatModel} <Link href="/settings?tab=models">{t.addModel}</Link>
          </Reminder>
        )}
      {account?.hasPassword === false && (
        <Reminder tone="info">
          {t.setPassword} <Link href="/settings?tab=account">{t.setPasswordLink}</Link>
        </Reminder>
      )}
    </div>
  );
}

/** It comes back on the next visit. */
function Reminder({ tone, children }: { tone: Tone; children: ReactNode }): ReactNode {
  const t = useShellStrings();
  const [isDismissed, setDismissed] = useState(false);
  if (isDismissed) return null;
  return (
    <Notice
      tone={tone}
      action={<IconButton icon={X} label={t.dismiss} onClick={() => setDismissed(true)} />}
    >
      {children}
    </Notice>
  );
}
