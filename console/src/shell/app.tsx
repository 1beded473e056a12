import "./shell.css";
import { type ReactNode, useLayoutEffect } from "react";
import { SWRConfig } from "swr";
import { useLocation } from "wouter";
import { RequestError, refresh, useApi } from "../api/index.js";
import { language } from "../i18n.js";
import { Loaded } from "../kit/index.js";
import { theme } from "./appearance.js";
import { Layout } from "./layout.js";
import { SessionContext } from "./session.js";
import { SignIn } from "./sign-in.js";

const isSignedOut = (error: unknown): boolean =>
  error instanceof RequestError && error.status === 401;

const reading = {
  shouldRetryOnError: (error: Error) =>
    !(error instanceof RequestError) || error.code === "unreachable",
  onError(error: Error, key: string) {
    if (isSignedOut(error) && !key.includes("/api/v1/session")) void refresh("GET /api/v1/session");
  },
};

export function App(): ReactNode {
  const [path] = useLocation();
  const chosenLanguage = language.use();
  const chosenTheme = theme.use();
  useLayoutEffect(() => {
    document.documentElement.lang = chosenLanguage === "zh" ? "zh-CN" : "en";
    document.documentElement.dataset.theme = chosenTheme;
  }, [chosenLanguage, chosenTheme]);
  return <SWRConfig value={reading}>{path === "/sign-in" ? <SignIn /> : <SignedIn />}</SWRConfig>;
}

function SignedIn(): ReactNode {
  const query = useApi("GET /api/v1/session", {});
  if (isSignedOut(query.error)) return <SignIn />;
  return (
    <Loaded query={query}>
      {(session) => (
        <SessionContext value={session}>
          <Layout />
        </SessionContext>
      )}
    </Loaded>
  );
}
