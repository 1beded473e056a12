import { gzipSync } from "node:zlib";
import { defineConfig, type Plugin } from "vite";

const MOST_BYTES = 25_000;

const sizeLimit: Plugin = {
  name: "size-limit",
  generateBundle(_, bundle) {
    for (const file of Object.values(bundle)) {
      const bytes = file.type === "chunk" ? gzipSync(file.code).length : 0;
      if (bytes > MOST_BYTES)
        this.error(`The widget is ${bytes} bytes gzipped; the limit is ${MOST_BYTES}.`);
    }
  },
};

export default defineConfig({
  root: import.meta.dirname,
  logLevel: "warn",
  plugins: [sizeLimit],
  build: {
    outDir: "../dist",
    emptyOutDir: false,
    license: { fileName: "widget-licenses.md" },
    lib: { entry: "src/main.ts", formats: ["iife"], name: "rapport", fileName: () => "widget.js" },
  },
});
