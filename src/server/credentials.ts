import type { Context } from "hono";
import { deleteCookie, getCookie, setCookie } from "hono/cookie";
import { type Caller, ForbiddenError, UnauthorizedError } from "../access/index.js";
import type { App } from "../app.js";
import { isFromOwnPage } from "./origins.js";
import { ACCESS_LEVELS, type AccessLevel } from "./route.js";

export const SESSION_COOKIE = "rapport_session";

/** A key or token wins over the cookie, so the widget is a customer even in an admin's browser. */
export async function callerOf(app: App, http: Context): Promise<Caller | undefined> {
  const bearer = /^Bearer\s+(\S+)$/i.exec(http.req.header("authorization") ?? "")?.[1];
  if (bearer) return app.access.callerOf(bearer);
  const session = getCookie(http, SESSION_COOKIE);
  return session ? app.access.sessions.callerOf(session) : undefined;
}

export function authorize(
  app: App,
  http: Context,
  caller: Caller | undefined,
  needed: AccessLevel,
): void {
  if (needed === "anyone") return;
  if (!caller) {
    const problem = http.req.header("authorization")
      ? "The key or token is unknown, revoked or expired."
      : "This route needs a key, or a session.";
    throw new UnauthorizedError("unauthorized", problem, {
      fix: "Send `Authorization: Bearer KEY`; `rapport keys create` makes one.",
    });
  }
  if (caller.role !== "customer" && caller.session) refuseForgery(app, http);
  if (ACCESS_LEVELS.indexOf(caller.role) < ACCESS_LEVELS.indexOf(needed)) {
    throw new ForbiddenError(
      "forbidden",
      `This route needs the role ${needed}, and yours is ${caller.role}.`,
    );
  }
}

/** A browser adds the cookie whichever page asks, even one that may show the widget. */
function refuseForgery(app: App, http: Context): void {
  const isPlainRead = ["GET", "HEAD"].includes(http.req.method) && !http.req.header("origin");
  if (isPlainRead || isFromOwnPage(http, app.settings().server.url)) return;
  throw new ForbiddenError(
    "cross_site_request",
    "A session works only from the console's own pages.",
    {
      fix: "From anywhere else, use a key.",
    },
  );
}

export function setSessionCookie(
  http: Context,
  serverUrl: string,
  token: string,
  lastsMs: number,
): void {
  setCookie(http, SESSION_COOKIE, token, {
    httpOnly: true,
    sameSite: "Strict",
    secure: (http.req.header("origin") ?? serverUrl).startsWith("https:"),
    maxAge: Math.floor(lastsMs / 1000),
  });
}

export function clearSessionCookie(http: Context): void {
  deleteCookie(http, SESSION_COOKIE);
}
