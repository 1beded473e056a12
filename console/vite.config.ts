import { defineConfig } from "vite";

export default defineConfig({
  root: import.meta.dirname,
  logLevel: "warn",
  build: {
    outDir: "../dist/console",
    emptyOutDir: true,
    license: { fileName: "licenses.md" },
    // Libraries mark modules with "use client", which means nothing outside server rendering.
    rolldownOptions: { checks: { moduleLevelDirective: false } },
  },
});
