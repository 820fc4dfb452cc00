/// <reference types="vitest/config" />
import { defineConfig, loadEnv, type Plugin, type Rollup } from "vite";
import { compression } from "vite-plugin-compression2";

const env = loadEnv("development", ".", "GATEWAY");

// Vite lists the licences of bundled code only, and the font's must travel with it too.
const fontLicence: Plugin = {
  name: "font-licence",
  async generateBundle() {
    const source = await this.fs.readFile("node_modules/@fontsource/fraunces/LICENSE");
    this.emitFile({ type: "asset", fileName: "font-license.txt", source });
  },
};

// The catalogue's top-level await makes Rollup scatter what every page needs over two dozen files,
// which compress worse than one.
const firstLoadTogether: Rollup.GetManualChunk = (id, { getModuleInfo }) => {
  const importers = new Set([id]);
  for (const each of importers) {
    if (each.endsWith("/src/main.tsx")) return "site";
    for (const importer of getModuleInfo(each)?.importers ?? []) importers.add(importer);
  }
  return null;
};

export default defineConfig({
  plugins: [fontLicence, compression({ include: /\.(js|css|svg)$/ })],
  build: {
    // The content security policy allows no data: addresses.
    assetsInlineLimit: 0,
    // It is slower than the default, and saves kilobytes of a first visit.
    minify: "terser",
    modulePreload: { polyfill: false },
    license: { fileName: "licenses.txt" },
    rollupOptions: { output: { manualChunks: firstLoadTogether } },
  },
  // A browser updates a service worker from the address that it first had, so that has no hash.
  worker: { rollupOptions: { output: { entryFileNames: "[name].js" } } },
  test: { pool: "threads", setupFiles: "src/text/english.setup.ts" },
  server: {
    // The Host header is kept, as the gateway compares it with the request's origin.
    proxy: {
      "^/(api/|readyz|healthz)": {
        target: env.GATEWAY ?? "http://127.0.0.1:8000",
        ws: true,
        changeOrigin: false,
      },
    },
  },
});
