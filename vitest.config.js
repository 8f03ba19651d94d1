import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    // These only catch a hang: no test is about time, and shared machines stall.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // By default a core is kept spare, which is half of a small machine.
    maxWorkers: "100%",
    projects: [
      { extends: true, test: { name: "release", include: ["test/**/*.test.ts"] } },
      {
        // The same tests on the core built with assertions, which catch what release would silently overrun.
        extends: true,
        resolve: { alias: [{ find: /\/generated\/binary\.js$/, replacement: "/generated/binary.debug.js" }] },
        test: { name: "debug", include: ["test/{engine,text,wasm}/**/*.test.ts"] },
      },
    ],
  },
});
