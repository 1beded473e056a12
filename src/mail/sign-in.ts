import { z } from "zod";
import { messageOf, ServiceError } from "../errors.js";
import { fetchService } from "../http.js";
import type { OAuthSettings } from "./settings.js";

export interface Account {
  user: string;
  password?: string;
  oauth?: OAuthSettings;
}

export type Credentials = { user: string; pass?: string } | { user: string; accessToken: string };

/** One account's way into its IMAP and SMTP servers. */
export interface SignIn {
  credentials(): Promise<Credentials>;
  /** The server refused the credentials, so the next call asks for a new token. */
  refused(): void;
}

const TIMEOUT_MS = 20_000;
const RENEW_EARLY_MS = 60_000;

const tokenAnswer = z.object({
  access_token: z.string(),
  expires_in: z.coerce.number().catch(0),
  refresh_token: z.string().optional(),
});
const refusal = z.object({ error: z.string(), error_description: z.string().optional() });

export function createSignIn({ user, password, oauth }: Account, now: () => number): SignIn {
  let token: { value: string; renewAt: number } | undefined;
  let refreshToken = oauth?.refreshToken;
  return {
    async credentials() {
      if (!oauth) return { user, pass: password };
      if (!token || now() >= token.renewAt) {
        const answer = await requestToken({ ...oauth, refreshToken });
        const renewAt = now() + answer.expires_in * 1000 - RENEW_EARLY_MS;
        token = { value: answer.access_token, renewAt };
        refreshToken &&= answer.refresh_token ?? refreshToken;
      }
      return { user, accessToken: token.value };
    },
    refused() {
      token = undefined;
    },
  };
}

async function requestToken(oauth: OAuthSettings): Promise<z.infer<typeof tokenAnswer>> {
  const { tokenUrl, clientId, clientSecret, refreshToken, scope } = oauth;
  const failed = `No access token came from ${new URL(tokenUrl).host}`;
  const response = await fetchService(tokenUrl, {
    method: "POST",
    body: new URLSearchParams({
      grant_type: refreshToken ? "refresh_token" : "client_credentials",
      client_id: clientId,
      ...(clientSecret && { client_secret: clientSecret }),
      ...(refreshToken && { refresh_token: refreshToken }),
      ...(scope && { scope }),
    }),
    redirect: "error",
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).catch((cause) => {
    throw new ServiceError("oauth_failed", `${failed} (${messageOf(cause)}).`, {
      fix: "Check oauth.tokenUrl.",
      retryable: true,
      cause,
    });
  });

  const body: unknown = await response.json().catch(() => undefined);
  const answer = tokenAnswer.safeParse(body);
  if (answer.success) return answer.data;
  const said = refusal.safeParse(body).data;
  const reason = said?.error_description ?? said?.error ?? `HTTP ${response.status}`;
  throw new ServiceError("oauth_failed", `${failed} (${reason}).`, {
    fix: "Check oauth.clientId, oauth.clientSecret and oauth.refreshToken.",
    retryable: response.status === 429 || response.status >= 500,
  });
}
