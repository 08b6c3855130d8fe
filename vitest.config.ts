import { cloudflareTest } from "@cloudflare/vitest-plugin";
import { defineConfig } from "vitest/config";

const IN_WORKERD = "test/**/*.worker.test.ts";
const ON_A_SERVER = "test/{browser,cli,docs}/**/*.test.ts";

export default defineConfig({
  test: {
    testTimeout: 180_000,
    hookTimeout: 180_000,
    // Real browsers, alarms and processes lose a race now and then on a busy machine. A retry is reported.
    retry: process.env.CI ? 2 : 0,
    projects: [
      {
        extends: true,
        test: { name: "pure", include: ["test/**/*.test.ts"], exclude: [IN_WORKERD, ON_A_SERVER] },
      },
      {
        extends: true,
        plugins: [
          cloudflareTest({
            wrangler: { configPath: "./wrangler.toml" },
            miniflare: { bindings: { RATE_LIMIT: "off" } },
          }),
        ],
        test: { name: "workerd", include: [IN_WORKERD] },
      },
      { extends: true, test: { name: "server", include: [ON_A_SERVER] } },
    ],
  },
});
