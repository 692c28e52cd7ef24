import { vi } from "vitest";

// What the stores read of the browser when they are imported, and the little of it that they call.
const storage = { getItem: () => null, setItem() {} };
vi.stubGlobal("location", { hash: "" });
vi.stubGlobal("history", { pushState() {}, replaceState() {} });
vi.stubGlobal("navigator", { language: "en" });
vi.stubGlobal("innerHeight", 900);
vi.stubGlobal("localStorage", storage);
vi.stubGlobal("sessionStorage", storage);
