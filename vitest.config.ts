import { defineConfig } from "vitest/config";

const everyTest = "{src,console,widget,scripts,testing}/**/*.test.{ts,tsx}";
const needsRealPart = "**/*.{models,llama,postgres,mail,browser,package}.test.ts";
// Compiled modules are kept on disk, which shortens every run after the first.
const experimental = { fsModuleCache: true };

/** A suite that needs a real part fails where the part is missing; it is never skipped. */
function realPart(name: string, minutes: number) {
  const timeout = minutes * 60_000;
  const include = [`{src,console,widget,testing}/**/*.${name}.test.ts`];
  return {
    test: {
      name,
      include,
      testTimeout: timeout,
      hookTimeout: timeout,
      fileParallelism: false,
      experimental,
    },
  };
}

// Test files share their modules, because loading the app again for each costs more than its tests.
const ordinary = { testTimeout: 180_000, hookTimeout: 180_000, isolate: false, experimental };

export default defineConfig({
  test: {
    projects: [
      {
        test: {
          ...ordinary,
          name: "unit",
          include: [everyTest],
          exclude: [needsRealPart, "**/node_modules/**"],
        },
      },
      {
        // The same tests again, with every store that they open on PostgreSQL.
        test: {
          ...ordinary,
          name: "postgres",
          include: ["src/**/*.test.ts"],
          exclude: [
            "**/*.{models,llama,mail,browser,package}.test.ts",
            "src/{text,files,brand,classify,search,safety,workspace}/**",
          ],
          env: { RAPPORT_TEST_DATABASE: "postgres" },
        },
      },
      realPart("models", 15),
      realPart("llama", 15),
      realPart("mail", 1),
      realPart("browser", 3),
      realPart("package", 20),
    ],
  },
});
