import { cloudflareTest } from "@cloudflare/vitest-plugin";
import { defineConfig } from "vitest/config";

const IN_WORKERD = "test/**/*.worker.test.ts";
/** These need a Worker that has yet to load the engine or its push keys. */
const IN_A_NEW_ISOLATE = ["test/app/format.worker.test.ts", "test/platform/engine.worker.test.ts"];
/** These try every route, every form or thousands of steps, so `test:quick` leaves them out. */
const EXHAUSTIVE = "test/**/{fuzz,twice,simulation,guards}.worker.test.ts";
const IN_A_BROWSER = "test/browser/**/*.test.ts";
const ON_A_SERVER = "test/{cli,docs}/**/*.test.ts";

function inWorkerd(test) {
  return {
    extends: true,
    plugins: [
      cloudflareTest({
        wrangler: { configPath: "./wrangler.toml" },
        miniflare: { bindings: { RATE_LIMIT: "off" } },
      }),
    ],
    resolve: { alias: { nodemailer: `${import.meta.dirname}/test/support/nodemailer.ts` } },
    test: { setupFiles: "test/support/setup.ts", ...test },
  };
}

export default defineConfig({
  test: {
    testTimeout: 180_000,
    hookTimeout: 180_000,
    isolate: false,
    // Vitest would leave one core free, but most of a test's time is spent waiting.
    maxWorkers: "100%",
    projects: [
      {
        extends: true,
        test: {
          name: "pure",
          include: ["test/**/*.test.ts"],
          exclude: [IN_WORKERD, IN_A_BROWSER, ON_A_SERVER],
        },
      },
      inWorkerd({ name: "workerd", include: [IN_WORKERD], exclude: [EXHAUSTIVE, ...IN_A_NEW_ISOLATE] }),
      inWorkerd({ name: "workerd-exhaustive", include: [EXHAUSTIVE] }),
      inWorkerd({ name: "workerd-alone", include: IN_A_NEW_ISOLATE, isolate: true }),
      { extends: true, test: { name: "server", include: [ON_A_SERVER] } },
      // A real browser loses a race of its own now and then on a busy machine. A retry is reported.
      { extends: true, test: { name: "browser", include: [IN_A_BROWSER], retry: process.env.CI ? 2 : 0 } },
    ],
  },
});
