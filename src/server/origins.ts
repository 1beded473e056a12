import type { Context, MiddlewareHandler } from "hono";
import { cors } from "hono/cors";
import { ForbiddenError } from "../access/index.js";
import type { App } from "../app.js";

/** The scheme is left aside, since a proxy that ends TLS hides it. */
export function isFromOwnPage(http: Context, serverUrl: string | undefined): boolean {
  const site = http.req.header("sec-fetch-site");
  if (site) return site === "same-origin";
  const origin = http.req.header("origin") ?? "";
  return origin === serverUrl || origin.replace(/^https?:\/\//, "") === new URL(http.req.url).host;
}

/** Lets the listed sites call the API with a token. Cookies are never shared with them. */
export function allowListedOrigins(app: App): MiddlewareHandler {
  const share = cors({
    origin: (origin) => origin,
    allowMethods: ["GET", "POST", "PUT", "PATCH", "DELETE"],
    exposeHeaders: ["retry-after"],
    maxAge: 600,
  });
  return async (http, next) => {
    const origin = http.req.header("origin");
    const { origins, url } = app.settings().server;
    if (!origin || isFromOwnPage(http, url)) return next();
    const isListed = origins.includes(origin) || origins.includes("*");
    // The refusal itself is shared, so that the site's developer can read its cause.
    return share(http, async () => {
      if (isListed) return next();
      throw new ForbiddenError(
        "origin_not_allowed",
        `Pages of ${origin} may not call this server.`,
        {
          fix: "Add the site to server.origins in rapport.yaml.",
        },
      );
    });
  };
}
