import { execFile } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { promisify } from "node:util";
import axe from "axe-core";
import { type Browser, type BrowserContextOptions, chromium, type Page } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { writeFirstRun } from "../src/app/first-run.js";
import type { TestAppOptions } from "./app.js";
import { openTestServer } from "./server.js";

export const IDENTITY_SECRET = "a secret that the site and the server share";

const WAIT_MS = 20_000;

/** Rules that would wreck the widget if they reached it. */
const SITE_STYLES =
  "* { color: red !important; font-size: 40px !important } button { display: none }";

export type Stage = Awaited<ReturnType<ReturnType<typeof browserSuite>>>;

/**
 * Builds the console and the widget and starts Chromium, once for a test file. What it returns
 * starts a server for one test, with a company's site on another origin.
 */
export function browserSuite() {
  const pages = mkdtempSync(join(tmpdir(), "rapport-pages-"));
  let browser: Browser;
  beforeAll(async () => {
    await build("console", join(pages, "console"));
    await build("widget", pages);
    browser = await chromium.launch({
      executablePath: findChromium(),
      args: ["--disable-gpu", "--disable-quic"],
    });
  });
  afterAll(async () => {
    await browser?.close();
    rmSync(pages, { recursive: true, force: true });
  });

  return async ({ settings, ...options }: TestAppOptions & { settings?: object } = {}) => {
    const site = await startSite();
    const yaml = JSON.stringify({
      region: "US",
      server: { origins: [site.url], identitySecret: IDENTITY_SECRET },
      ...settings,
    });
    const server = await openTestServer({
      ...options,
      pages,
      files: { "rapport.yaml": yaml, ...options.files },
    });
    const newPage = (more?: BrowserContextOptions) =>
      watchedPage(browser, [server.url, site.url], more);
    return {
      ...server,
      pages,
      newPage,
      /** The console at `path`, signed in as the first admin, past the guide to a new workspace. */
      async openConsole(path: string, more?: BrowserContextOptions) {
        await writeFirstRun(server.app.store, { state: "done", step: "name" });
        const page = await newPage(more);
        await page.goto(await server.signInLink());
        await page.waitForURL("**/chat");
        if (path !== "/chat") await page.goto(server.url + path);
        return page;
      },
      /** A page of the site with the script tag, whose `data-` attributes are given. */
      async openSite(data: Record<string, string> = {}, more?: BrowserContextOptions) {
        const page = await newPage(more);
        await page.goto(`${site.url}/?${new URLSearchParams({ server: server.url, ...data })}`);
        return page;
      },
    };
  };
}

/** Serious and critical findings of axe, each with where it is. */
export async function accessibilityProblems(page: Page, within = "html"): Promise<string[]> {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate<axe.AxeResults>(`axe.run(${JSON.stringify(within)})`);
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}

/** Any uncaught error, breach of the content policy or request to a third party fails the test. */
async function watchedPage(browser: Browser, origins: string[], options?: BrowserContextOptions) {
  const context = await browser.newContext({ locale: "en-US", ...options });
  const page = await context.newPage();
  const problems: string[] = [];
  page.setDefaultTimeout(WAIT_MS);
  page.on("pageerror", (error) => problems.push(error.message));
  page.on(
    "console",
    (line) => /Content Security Policy/.test(line.text()) && problems.push(line.text()),
  );
  page.on(
    "request",
    (request) => origins.includes(new URL(request.url()).origin) || problems.push(request.url()),
  );
  onTestFinished(async () => {
    await context.close();
    expect(problems).toEqual([]);
  });
  return page;
}

async function startSite() {
  const site = createServer((request, response) => {
    const { pathname, searchParams } = new URL(request.url ?? "", "http://site");
    if (pathname !== "/") {
      response.writeHead(200, { "content-type": "text/css" }).end(SITE_STYLES);
      return;
    }
    const { server, ...data } = Object.fromEntries(searchParams);
    const attributes = Object.entries(data).map(([name, value]) => `data-${name}="${value}"`);
    response.writeHead(200, {
      "content-type": "text/html; charset=utf-8",
      "content-security-policy": `default-src 'self'; script-src ${server}; connect-src ${server}`,
    });
    response.end(`<!doctype html><meta name="viewport" content="width=device-width">
      <link rel="stylesheet" href="/site.css">
      <script src="${server}/widget.js" ${attributes.join(" ")} async></script>`);
  });
  await once(site.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void site.close());
  return { url: `http://127.0.0.1:${(site.address() as AddressInfo).port}` };
}

async function build(part: string, outDir: string): Promise<void> {
  const args = [
    "node_modules/vite/bin/vite.js",
    "build",
    "-c",
    `${part}/vite.config.ts`,
    "--outDir",
    outDir,
  ];
  await promisify(execFile)(process.execPath, args, {
    env: { ...process.env, NODE_ENV: "production" },
  });
}

function findChromium(): string {
  const found = (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) =>
      ["chromium", "chromium-browser", "google-chrome"].map((name) => join(folder, name)),
    )
    .find(existsSync);
  if (!found) throw new Error("The browser tests need Chromium on the PATH.");
  return found;
}
