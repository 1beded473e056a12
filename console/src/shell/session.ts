import { createContext, use } from "react";
import type { Result } from "../api/index.js";

type Session = Result<"GET /api/v1/session">;

export const SessionContext = createContext<Session | undefined>(undefined);

export function useSession(): Session {
  const session = use(SessionContext);
  if (!session) throw new Error("A page was rendered with nobody signed in.");
  return session;
}
