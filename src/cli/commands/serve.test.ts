import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { siteServer } from "./serve.ts";

it("goes on serving while the site is rebuilt under it", async () => {
  const folder = mkdtempSync(join(tmpdir(), "darega-"));
  writeFileSync(join(folder, "old.js"), "old");
  const server = siteServer(folder, () => Promise.reject(new Error("ENOENT"))).listen(0, "127.0.0.1");
  onTestFinished(() => {
    server.close();
    rmSync(folder, { recursive: true });
  });
  await once(server, "listening");
  const get = (path: string) => fetch(`http://127.0.0.1:${server.address().port}/${path}`);

  expect(await (await get("old.js")).text()).toBe("old");
  rmSync(join(folder, "old.js"));
  writeFileSync(join(folder, "new.js"), "new");
  expect((await get("old.js")).status).toBe(404);
  expect((await get("models/default.model")).status).toBe(404);
  expect(await (await get("new.js")).text()).toBe("new");
});
