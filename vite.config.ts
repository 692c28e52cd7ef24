import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import react from "@vitejs/plugin-react";
import type { Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { defineConfig } from "vitest/config";
import { CONTENT_SECURITY_POLICY, ISOLATION_HEADERS } from "./src/cli/policy.ts";
import { buildDictionary } from "./src/dictionary/build.ts";

/** Every build, the development server and the tests need it. It is made before Vite lists the files in `public`. */
const dictionary = (): Plugin => ({ name: "dictionary", config: buildDictionary });

/** Static hosts set no headers, so the page carries its own. The development server needs inline scripts. */
const policy = (): Plugin => ({
  name: "content-security-policy",
  apply: "build",
  transformIndexHtml: () => [
    { tag: "meta", attrs: { "http-equiv": "Content-Security-Policy", content: CONTENT_SECURITY_POLICY } },
  ],
});

/** What worker/encoder/store.ts checks the runtime against. */
function measureRuntime() {
  const wasm = readFileSync(new URL(import.meta.resolve("onnxruntime-web/ort-wasm-simd-threaded.wasm")));
  return { bytes: wasm.length, sha256: createHash("sha256").update(wasm).digest("hex") };
}

const offline = () =>
  VitePWA({
    strategies: "injectManifest",
    srcDir: "src/worker/entries",
    filename: "offline.ts",
    injectRegister: false,
    manifest: false,
    injectManifest: {
      globPatterns: ["**"],
      // The encoder and its runtime are fetched only when they are wanted, and the workers keep them.
      globIgnores: ["models/encoder.json", "models/encoder/**", "**/*.wasm"],
      maximumFileSizeToCacheInBytes: 30e6,
      rollupFormat: "iife",
    },
  });

const CORE_TESTS = "src/core/**/*.test.ts";
const SESSION_TESTS = "src/{state,worker}/**/*.test.ts";
const COMMAND_TESTS = ["src/cli/*.test.ts", "src/released/commands.test.ts"];

/** Without isolation, a project's test files share their modules, and so load the dictionary once in each worker. */
const TEST_PROJECTS = [
  { name: "core", include: [CORE_TESTS], isolate: false },
  // As a setup file, its hooks are registered again for each test file.
  { name: "session", include: [SESSION_TESTS], isolate: false, setupFiles: "src/worker/testing/site.ts" },
  { name: "commands", include: COMMAND_TESTS, globalSetup: "src/cli/testing/build.ts" },
  { name: "rest", include: ["src/**/*.test.{ts,tsx}"], exclude: [CORE_TESTS, SESSION_TESTS, ...COMMAND_TESTS] },
].map((project) => ({ test: { ...project, testTimeout: 120_000, hookTimeout: 120_000 } }));

/** Else a constant that is taken from core would bring along all that its file imports. */
const treeshake = { moduleSideEffects: [{ test: /[/\\]src[/\\]core[/\\]/, sideEffects: false }] };

export default defineConfig(({ isSsrBuild }) =>
  isSsrBuild
    ? {
        publicDir: false,
        plugins: [dictionary()],
        build: {
          outDir: "dist/cli",
          rolldownOptions: {
            input: {
              darega: "src/cli/main.ts",
              library: "src/library/index.ts",
              worker: "src/cli/worker.ts",
              bench: "src/bench/main.ts",
              "bench-accuracy": "src/bench/accuracy.ts",
              "bench-groups": "src/bench/groups.ts",
              "bench-doubts": "src/bench/doubts.ts",
            },
            output: { chunkFileNames: "[name].js" },
          },
        },
      }
    : {
        base: "./",
        plugins: [react(), dictionary(), policy(), offline()],
        define: { ONNX_RUNTIME: measureRuntime() },
        server: { headers: ISOLATION_HEADERS },
        // Its threads load the script that they were started from, which must hold nothing else.
        optimizeDeps: { exclude: ["onnxruntime-web"] },
        worker: { format: "es", rolldownOptions: { treeshake } },
        build: {
          outDir: "dist/app",
          // The budget is on the gzipped entry script, and the benchmark holds it.
          chunkSizeWarningLimit: 1000,
          rolldownOptions: { treeshake },
        },
        test: { maxWorkers: "100%", projects: TEST_PROJECTS },
      },
);
