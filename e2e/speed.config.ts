import { defineConfig } from "@playwright/test";
import config from "./playwright.config.ts";

export default defineConfig({ ...config, workers: 1, metadata: { asShipped: true }, testMatch: "*.bench.ts" });
