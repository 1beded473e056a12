import { createHash, randomBytes } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { startModelHub } from "../../../testing/model-hub.js";
import { temporaryFolder } from "../../../testing/store.js";
import { download } from "./download.js";

const weights = randomBytes(3000);
const sha256 = createHash("sha256").update(weights).digest("hex");

async function setUp(leftOver?: Buffer) {
  const hub = await startModelHub({ weights });
  const path = join(temporaryFolder(), "weights");
  if (leftOver) writeFileSync(`${path}.part`, leftOver);
  const progress = [];
  const get = (more = {}) =>
    download({
      url: `${hub.url}/a/b/resolve/main/weights`,
      path,
      sha256,
      signal: new AbortController().signal,
      onBytes: (...seen) => progress.push(seen),
      ...more,
    });
  return { hub, path, progress, get };
}

test("a connection that keeps breaking is resumed where it broke", async () => {
  const { hub, path, progress, get } = await setUp();
  hub.cutAfter = 1000;
  await get();
  expect(readFileSync(path)).toEqual(weights);
  expect(hub.gets.map(([, from]) => from)).toEqual([0, 1000, 2000]);
  expect(progress.at(-1)).toEqual([3000, 3000]);
});

test.each([
  ["a part", weights.subarray(0, 700), [700]],
  ["all of it", weights, [3000]],
  ["damaged bytes", Buffer.alloc(700), [700, 0]],
])("an earlier process left %s", async (_, leftOver, offsets) => {
  const { hub, path, get } = await setUp(leftOver);
  await get({ sha256: undefined });
  expect(readFileSync(path)).toEqual(weights);
  expect(hub.gets.map(([, from]) => from)).toEqual(offsets);
});

test("a mirror that ignores ranges still gives the whole file", async () => {
  const { hub, path, get } = await setUp(weights.subarray(0, 700));
  hub.ignoresRanges = true;
  await get();
  expect(readFileSync(path)).toEqual(weights);
});

test("a file with another checksum is refused and not kept", async () => {
  const { path, get } = await setUp();
  await expect(get({ sha256: "0".repeat(64) })).rejects.toMatchObject({ code: "model_checksum" });
  expect([existsSync(path), existsSync(`${path}.part`)]).toEqual([false, false]);
});

test("a hub that is down is named, and what was fetched is kept", async () => {
  const { hub, path, get } = await setUp(weights.subarray(0, 700));
  hub.status = 503;
  await expect(get()).rejects.toThrow(/127\.0\.0\.1.*HTTP 503.*HF_ENDPOINT/);
  expect(readFileSync(`${path}.part`)).toHaveLength(700);
});
