import { once } from "node:events";
import { createServer } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { openConnections } from "./http.js";

/** Answers by itself what is asked of it as a server, and refuses what is asked of it as a proxy. */
async function startProxy() {
  const tunnels = [];
  const server = createServer((_, response) => response.end("direct"));
  server.on("connect", ({ url }, socket) => {
    tunnels.push(url);
    socket.end("HTTP/1.1 403 Forbidden\r\n\r\n");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  return { url: `http://127.0.0.1:${server.address().port}`, tunnels };
}

test("a service is reached through HTTPS_PROXY, and this machine directly", async () => {
  const { url, tunnels } = await startProxy();
  const dispatcher = await openConnections({ HTTPS_PROXY: url, HTTP_PROXY: url });
  await expect(fetch("https://models.invalid/v1", { dispatcher })).rejects.toThrow();
  expect(await (await fetch(url, { dispatcher })).text()).toBe("direct");
  expect(tunnels).toEqual(["models.invalid:443"]);
});
