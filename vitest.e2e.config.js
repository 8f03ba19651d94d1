import { defineConfig } from "vitest/config";

// These need `chromium` and `redis-server` on the PATH, and start both themselves.
export default defineConfig({
  test: {
    include: ["test/e2e/**/*.e2e.ts"],
    fileParallelism: false,
    testTimeout: 180_000,
    hookTimeout: 300_000,
  },
});
