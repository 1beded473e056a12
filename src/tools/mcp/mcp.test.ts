import { once } from "node:events";
import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import { StreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/streamableHttp.js";
import { createServer as referenceServer } from "@modelcontextprotocol/server-everything/dist/server/index.js";
import { expect, it, onTestFinished } from "vitest";
import { openTestToolbox, resultOf } from "../../../testing/tools.js";

const program = fileURLToPath(
  import.meta.resolve("@modelcontextprotocol/server-everything/dist/index.js"),
);

/** The reference server, on loopback only. `restart` makes it forget its session. */
async function overHttp() {
  const keys = new Set();
  async function start() {
    const { server, cleanup } = referenceServer();
    const fresh = new StreamableHTTPServerTransport({
      sessionIdGenerator: () => crypto.randomUUID(),
    });
    await server.connect(fresh);
    onTestFinished(() => cleanup(fresh.sessionId));
    return fresh;
  }
  let transport = await start();
  const http = createServer((request, response) => {
    keys.add(request.headers.authorization);
    void transport.handleRequest(request, response);
  }).listen(0, "127.0.0.1");
  await once(http, "listening");
  onTestFinished(() => http.close().closeAllConnections());
  const restart = async () => {
    transport = await start();
  };
  return { url: `http://127.0.0.1:${http.address().port}/mcp`, keys, restart };
}

it("drives the reference server over stdio", async () => {
  const demo = { command: process.execPath, args: [program, "stdio"], readOnly: ["get-sum"] };
  const { toolbox, call, use } = await openTestToolbox({ tools: { mcp: { demo } } });
  const tools = await toolbox.resolve(["demo"]);
  const free = tools.filter((tool) => !tool.needsApproval).map(({ name }) => name);
  expect(free).toEqual(["demo__get-sum"]);

  expect(resultOf(await call("demo__get-sum", { a: 2, b: 40 })).text).toContain("42");
  expect((await use("demo__get-sum", { a: "two" })).error?.code).toBe("invalid_arguments");
  expect(await call("demo__echo", { message: "你好" })).toMatchObject({
    wait: { kind: "approval" },
  });
  expect((await use("demo__echo", { message: "你好" })).text).toContain("你好");
  expect((await use("demo__get-tiny-image", {})).text).toContain("[image/png");
  expect(await toolbox.checks()[0].run()).toContain("demo__echo");
});

it("drives it over HTTP, and connects again after it has restarted", async () => {
  const { url, keys, restart } = await overHttp();
  const demo = { url, headers: { authorization: "Bearer key" }, readOnly: true };
  const { use } = await openTestToolbox({ tools: { mcp: { demo } } });
  expect((await use("demo__get-sum", { a: 1, b: 2 })).text).toContain("3");
  await restart();
  expect((await use("demo__get-sum", { a: 3, b: 4 })).text).toContain("7");
  expect([...keys]).toEqual(["Bearer key"]);
});

it("says why a server did not start, and still lists the other tools", async () => {
  const broken = { command: process.execPath, args: ["-e", "console.error('no licence')"] };
  const { toolbox } = await openTestToolbox({ tools: { mcp: { broken } } });
  await expect(toolbox.resolve(["broken"])).rejects.toThrow(/no licence.*tools\.mcp\.broken/);
  expect((await toolbox.list()).map(({ name }) => name)).toContain("fetch_page");
});
