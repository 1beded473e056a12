import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { fitNetwork, loadNetwork, saveNetwork } from "./index.js";

const options = { embedder: "plane", hiddenUnits: 16, epochs: 200, dropout: 0 };
const at = (degrees: number) =>
  Float32Array.of(Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180));

// Opposite quarters of a circle share a label, so no straight line parts the two.
const quarters = Array.from({ length: 360 }, (_, degrees) => ({
  vector: at(degrees),
  label: degrees % 180 < 90 ? "same" : "opposite",
  weight: 1,
}));
const network = fitNetwork(quarters, options);

test.each([
  [44.5, "same"],
  [134.5, "opposite"],
  [224.5, "same"],
  [314.5, "opposite"],
])("learns what no linear head can: %d degrees is %s", (degrees, label) => {
  expect(network.probabilities(at(degrees))[label]).toBeGreaterThan(0.9);
});

test("examples that disagree count by their weights", () => {
  const disputed = Array.from({ length: 200 }).flatMap(() => [
    { vector: at(0), label: "heavy", weight: 3 },
    { vector: at(0), label: "light", weight: 1 },
  ]);
  expect(fitNetwork(disputed, options).probabilities(at(0)).heavy).toBeCloseTo(0.75, 1);
});

test("the same examples give the same network, and a file keeps it", () => {
  const folder = mkdtempSync(join(tmpdir(), "network-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const file = join(folder, "plane.weights.json");
  saveNetwork(file, fitNetwork(quarters, options), "Made up.");
  expect(loadNetwork(file).parts).toEqual(network.parts);
});

test("refuses to fit nothing", () => {
  expect(() => fitNetwork([], options)).toThrow("needs examples");
});
