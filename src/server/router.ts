import type { HttpBindings } from "@hono/node-server";
import { type Context, Hono } from "hono";
import type { App } from "../app.js";
import { NotFoundError } from "../errors.js";
import { clientAddress } from "./address.js";
import { authorize, callerOf } from "./credentials.js";
import { failureResponse, WrongMethodError } from "./failures.js";
import { protectiveHeaders } from "./headers.js";
import { readInput } from "./input.js";
import { createMetrics, type Metrics } from "./metrics.js";
import { openApiRoute } from "./openapi.js";
import { allowListedOrigins } from "./origins.js";
import { servePages } from "./pages.js";
import { partsOf, type Route } from "./route.js";
import { routeGroups } from "./routes/index.js";
import type { Streams } from "./stream.js";

interface Serving {
  app: App;
  streams: Streams;
  metrics: Metrics;
}

export function createRouter(app: App, streams: Streams, pages: string): Hono {
  const serving = { app, streams, metrics: createMetrics(app, streams) };
  const routes: Route[] = [...Object.values(routeGroups).flat(), openApiRoute(routeGroups)];
  const hono = new Hono();
  hono.use(protectiveHeaders);
  for (const api of ["/api/*", "/v1/*"]) hono.use(api, allowListedOrigins(app));
  for (const route of routes) {
    hono.on(partsOf(route).method, patternOf(route), (http) => observed(serving, route, http));
  }
  for (const route of routes)
    hono.all(patternOf(route), (http) => refuseMethod(routes, route, http));
  servePages(hono, app, pages);
  hono.notFound((http) => {
    const error = new NotFoundError("unknown_route", "There is no such route.", {
      fix: "/openapi.json lists them.",
    });
    return failureResponse(error, http, app.runtime.log);
  });
  hono.onError((error, http) => failureResponse(error, http, app.runtime.log));
  return hono;
}

/** Logs and metrics name the route, never the path, which may hold a customer's name. */
async function observed(serving: Serving, route: Route, http: Context): Promise<Response> {
  const { log } = serving.app.runtime;
  const started = performance.now();
  const response = await answer(serving, route, http).catch((error) =>
    failureResponse(error, http, log),
  );
  const ms = performance.now() - started;
  const labels = { route: route.endpoint, status: response.status };
  serving.metrics.request(labels, ms / 1000);
  log[response.ok ? "debug" : "info"]({ ...labels, ms: Math.round(ms) }, "request");
  return response;
}

async function answer(
  { app, streams, metrics }: Serving,
  route: Route,
  http: Context,
): Promise<Response> {
  const { url, trustedProxies } = app.settings().server;
  const peer = (http.env as HttpBindings).incoming.socket.remoteAddress;
  const address = clientAddress(peer, http.req.header("x-forwarded-for"), trustedProxies);
  http.header("cache-control", "no-store");

  const caller = await callerOf(app, http);
  if (!route.unmetered) await app.access.rates.request(caller, address);
  authorize(app, http, caller, route.access);

  const rules = {
    admit: () => app.access.rates.stream(caller, address),
    isStillAllowed: async () => (await callerOf(app, http)) !== undefined,
  };
  const result = await route.handle({
    ...(await readInput(route, http)),
    app,
    caller,
    address,
    serverUrl: url ?? new URL(http.req.url).origin,
    http,
    metrics,
    stream: (source) => streams.open(http, rules, source),
  });
  if (result instanceof Response) return result;
  return route.response ? http.json(route.response.parse(result)) : http.body(null, 204);
}

function patternOf(route: Route): string {
  return partsOf(route).path.replace(/\{(\w+)\}/g, ":$1");
}

function refuseMethod(routes: Route[], route: Route, http: Context): never {
  const siblings = routes.filter((other) => patternOf(other) === patternOf(route));
  const allowed = siblings.map((other) => partsOf(other).method).join(", ");
  http.header("allow", allowed);
  throw new WrongMethodError(
    "wrong_method",
    `This route takes ${allowed}, not ${http.req.method}.`,
  );
}
