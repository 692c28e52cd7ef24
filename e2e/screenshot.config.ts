import { defineConfig } from "@playwright/test";
import config from "./playwright.config.ts";

export default defineConfig({ ...config, metadata: { asShipped: true }, testMatch: "screenshot.ts" });
