import { defineConfig } from "vite";

export default defineConfig({
  build: {
    // The content security policy allows no data: addresses.
    assetsInlineLimit: 0,
    license: { fileName: "assets/licenses.txt" },
  },
  server: {
    // The Host header is kept, as the gateway compares it with the request's origin.
    proxy: { "/api": { target: "http://127.0.0.1:8000", ws: true, changeOrigin: false } },
  },
});
