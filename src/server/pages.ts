import { existsSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { serveStatic } from "@hono/node-server/serve-static";
import type { Hono } from "hono";
import { compress } from "hono/compress";
import { etag } from "hono/etag";
import { ServiceError } from "../errors.js";

export const BUILT_PAGES = fileURLToPath(new URL("../../dist", import.meta.url));

/** Serves the widget and the console from the folder that they were built into. */
export function servePages(hono: Hono, folder: string): void {
  const root = join(folder, "console");
  if (!existsSync(root)) {
    hono.on("GET", ["/", "/sign-in", "/widget.js"], () => {
      throw new ServiceError("not_built", "The console and the widget have not been built.", {
        fix: "Run `npm run build`, and start the server again.",
      });
    });
    return;
  }
  const index = serveStatic({ path: join(root, "index.html") });
  hono.get("/widget.js", compress(), etag(), serveStatic({ path: join(folder, "widget.js") }));
  hono.get("/", index);
  hono.get("/*", compress(), etag(), serveStatic({ root }), (http, next) => {
    const isPage = http.req.header("accept")?.includes("text/html") && !isApiPath(http.req.path);
    return isPage ? index(http, next) : next();
  });
}

const isApiPath = (path: string): boolean => /^\/(?:api|v1)\//.test(path);
