import fc from "fast-check";
import { expect, it } from "vitest";
import { graphProblems } from "./graph.js";

const graphs = fc
  .array(fc.array(fc.nat(5), { maxLength: 2 }), { minLength: 6, maxLength: 6 })
  .map((all) => all.map((needs, id) => ({ id: String(id), needs: needs.map(String) })));

it("accepts a graph exactly when all its steps can be run in some order", () => {
  fc.assert(
    fc.property(graphs, (steps) => {
      const done = new Set<string>();
      for (const _ of steps) {
        for (const { id, needs } of steps) if (needs.every((need) => done.has(need))) done.add(id);
      }
      expect(graphProblems(steps).length === 0).toBe(done.size === steps.length);
    }),
    { seed: 7, numRuns: 500 },
  );
});
