import { expect, test } from "vitest";
import { serveDesk, type TestServer } from "../../testing/server.js";

/** Written out here, so that opening a route to the public takes two deliberate edits. */
const FOR_ANYONE = [
  "GET /hooks/{name}",
  "POST /hooks/{name}",
  "GET /healthz",
  "GET /openapi.json",
  "GET /api/v1/knowledge/pictures/{id}",
  "GET /talk/{agent}",
  "GET /api/v1/agents/{agent}/widget",
  "GET /api/v1/logos/{id}",
  "POST /api/v1/session",
  "POST /api/v1/visitors",
];
const FOR_CUSTOMERS = [
  "GET /api/v1/agents",
  "POST /api/v1/attachments",
  "GET /api/v1/attachments/{id}",
  "POST /api/v1/agents/{agent}/messages",
  "GET /api/v1/agents/{agent}/conversation",
  "POST /api/v1/agents/{agent}/conversations",
  "GET /api/v1/conversations/{id}",
  "GET /api/v1/conversations/{id}/events",
  "POST /api/v1/conversations/{id}/typing",
  "PUT /api/v1/conversations/{id}/turns/{turn}/vote",
  "PUT /api/v1/conversations/{id}/rating",
  "GET /api/v1/customers/{customer}",
  "DELETE /api/v1/customers/{customer}",
  "GET /api/v1/customers/{customer}/conversations",
  "GET /api/v1/customers/{customer}/memory",
  "DELETE /api/v1/customers/{customer}/memory",
  "DELETE /api/v1/customers/{customer}/memory/{fact}",
  "GET /v1/models",
  "GET /v1/models/{agent}",
  "POST /v1/chat/completions",
];
const FOR_ADMINS = /^\S+ \/api\/v1\/(people|keys|audit|jobs)\b/;
const RANKS = ["anyone", "customer", "operator", "admin"] as const;

async function routesOf(server: TestServer) {
  const { body } = await server.client()("GET /openapi.json");
  return Object.entries<Record<string, Record<string, string>>>(body.paths).flatMap(
    ([path, methods]) =>
      Object.entries(methods).map(([method, operation]) => ({
        endpoint: `${method.toUpperCase()} ${path}`,
        least: operation["x-least-role"],
        takesBody: "requestBody" in operation,
      })),
  );
}

/** Does not wait for the end of a stream. */
async function ask(
  { url }: TestServer,
  headers: Record<string, string>,
  endpoint: string,
  body?: string,
) {
  const [method, path] = endpoint.split(" ");
  const response = await fetch(url + path, { method, headers, body });
  const error = response.ok ? await response.body?.cancel() : (await response.json()).error;
  if (error)
    expect(error, endpoint).toEqual({ code: expect.any(String), message: expect.any(String) });
  return { status: response.status, code: error?.code };
}

test("only the listed routes are open to the public and to customers", async () => {
  const routes = await routesOf(await serveDesk());
  const openTo = (role: string) =>
    routes.filter(({ least }) => least === role).map(({ endpoint }) => endpoint);
  expect(openTo("anyone").sort()).toEqual(FOR_ANYONE.toSorted());
  expect(openTo("customer").sort()).toEqual(FOR_CUSTOMERS.toSorted());
  expect(openTo("operator").filter((endpoint) => FOR_ADMINS.test(endpoint))).toEqual([]);
});

test.each(RANKS)("every route lets %s in or refuses them, as the document says", async (role) => {
  const server = await serveDesk();
  const { headers } = role === "anyone" ? server.client() : await server.as(role);
  for (const { endpoint, least, takesBody } of await routesOf(server)) {
    const path = endpoint.replace(/\{\w+\}/g, "missing");
    const { status, code } = await ask(server, headers, path, takesBody ? "{}" : undefined);
    if (RANKS.indexOf(role) < RANKS.indexOf(least)) {
      expect(status, endpoint).toBe(role === "anyone" ? 401 : 403);
    } else {
      expect(["unauthorized", "forbidden", "unknown_route"], endpoint).not.toContain(code);
      expect(status, endpoint).toBeLessThan(500);
    }
  }
});

test("no route gives a customer anything of another's", async () => {
  const server = await serveDesk();
  const { conversation, id } = await server.app.say("hello", { customer: "u10" });
  const { headers } = await server.as("customer", "u1");
  const theirs = { id: conversation, turn: id, customer: "u10", agent: "default", fact: "any" };
  const bodies = {
    vote: { vote: "down" },
    rating: { score: 1 },
    messages: { customer: "u10", text: "hi" },
    conversations: { customer: "u10" },
    completions: { model: "default", user: "u10", messages: [{ role: "user", content: "hi" }] },
  };
  for (const endpoint of FOR_CUSTOMERS.filter((each) => !/^GET \S+(agents$|models)/.test(each))) {
    const query = /\/(conversation|attachments)$/.test(endpoint) ? "?customer=u10" : "";
    const path = endpoint.replace(/\{(\w+)\}/g, (_, name) => theirs[name]) + query;
    const body = endpoint.startsWith("GET") ? undefined : bodies[endpoint.split("/").at(-1)];
    const { code } = await ask(server, headers, path, JSON.stringify(body));
    expect(["not_your_data", "unknown_conversation", "unknown_file"], endpoint).toContain(code);
  }
});

test("no route answers bad input with a 5xx", async () => {
  const server = await serveDesk();
  const { headers } = await server.as("admin");
  for (const { endpoint, takesBody } of await routesOf(server)) {
    for (const odd of ["%00", "%E0%A4%A", "'%22%2F", "x".repeat(3000)]) {
      const path = `${endpoint.replace(/\{\w+\}/g, odd)}?after=${odd}`;
      expect((await ask(server, headers, path)).status, path.slice(0, 80)).toBeLessThan(500);
    }
    for (const body of takesBody ? ["{", "null", "[1]", '{"text":7}'] : []) {
      const { status } = await ask(server, headers, endpoint.replace(/\{\w+\}/g, "default"), body);
      expect(Math.floor(status / 100), `${endpoint} ${body}`).toBe(4);
    }
  }
});
