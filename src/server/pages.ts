import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { serveStatic } from "@hono/node-server/serve-static";
import type { Hono } from "hono";
import { compress } from "hono/compress";
import { etag } from "hono/etag";
import type { App } from "../app.js";
import { ServiceError } from "../errors.js";

export const BUILT_PAGES = fileURLToPath(new URL("../../dist", import.meta.url));

/** Serves the widget and the console from the folder that they were built into. */
export function servePages(hono: Hono, app: App, folder: string): void {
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
  hono.get("/widget.js", compress(), etag(), async (http) =>
    http.body(withLooks(app, await readFile(join(folder, "widget.js"), "utf8")), 200, {
      "content-type": "text/javascript; charset=utf-8",
    }),
  );
  hono.get("/", index);
  hono.get("/*", compress(), etag(), serveStatic({ root }), (http, next) => {
    const isPage = http.req.header("accept")?.includes("text/html") && !isApiPath(http.req.path);
    return isPage ? index(http, next) : next();
  });
}

/** The launcher needs its colour and corner before the widget may call the server. */
function withLooks(app: App, script: string): string {
  const looks = [...app.settings().agents].map(([id, { widget }]) => [
    id,
    { color: widget.color, position: widget.position },
  ]);
  return `{const RAPPORT_LOOKS=${JSON.stringify(Object.fromEntries(looks))};\n${script}\n}`;
}

const isApiPath = (path: string): boolean => /^\/(?:api|v1)\//.test(path);
