import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { expect } from "@playwright/test";
import { FROZEN_MODELS } from "../src/core/testing/frozen.ts";
import { TINY_ENCODER } from "../src/core/testing/tiny-encoder.ts";
import { browserTest as test } from "./workbench.ts";

const CHECKOUT = fileURLToPath(new URL("..", import.meta.url));
const SAMPLE = join(CHECKOUT, "src/core/formats/testing/samples/wac.knp");

/** Plain JavaScript that is also checked as TypeScript. */
const PROGRAM = `
import { InputError, listArguments, loadAnalyzer, readDocuments, score, writeKnp } from "darega";

const analyzer = await loadAnalyzer(${JSON.stringify(FROZEN_MODELS.default)});
const gold = [];
for await (const doc of readDocuments(${JSON.stringify(SAMPLE)})) gold.push(doc);
const { cells } = score(gold, gold.map((doc) => analyzer.analyze(doc)));
const doc = analyzer.analyzeText("花子が本を買った。");
// @ts-expect-error The types are real ones.
doc.nonsense;
if (!(new InputError("Bad.") instanceof Error)) throw new Error("InputError is no Error.");
console.log(JSON.stringify([listArguments(doc)[0].argument, cells["all/ヲ/INTRA_D"].f1, writeKnp(doc).slice(-4)]));
`;

/** The types that release 8c9081f exported. */
const TYPES = `
export type { Analyzer, ArgumentRow, ArgumentType, Bunsetsu, Convention, Doc, Morpheme, Phrase, PhraseId } from "darega";
export type { ReadOptions, Relation, Score, Scores, Sentence, StartFrom, Target, Warning } from "darega";
`;

let project: string;
const run = (command: string, words: string[], input?: string) =>
  execFileSync(command, words, { cwd: project, input, encoding: "utf8", stdio: "pipe" });

test.beforeEach(() => {
  project = mkdtempSync(join(tmpdir(), "darega-"));
  writeFileSync(join(project, "package.json"), '{ "type": "module" }');
});
test.afterEach(() => rmSync(project, { recursive: true }));

const SOURCES = {
  // Packing the checkout itself would rebuild the site that other tests are using.
  "a tarball": () => {
    const copy = test.info().outputPath();
    for (const part of ["package.json", "dist", "public", "src"])
      cpSync(join(CHECKOUT, part), join(copy, part), {
        recursive: true,
        filter: (path) => !/models.encoder/.test(path),
      });
    for (const models of ["public/models", "dist/app/models"])
      cpSync(TINY_ENCODER, join(copy, models), { recursive: true });
    run("npm", ["pkg", "delete", "scripts.prepare", "--prefix", copy]);
    return `./${run("npm", ["pack", "--silent", copy]).trim()}`;
  },
  // This is the last commit, and not the files as they stand.
  "a git URL": () => `git+${pathToFileURL(CHECKOUT)}`,
};

for (const [name, source] of Object.entries(SOURCES)) {
  test(`installed from ${name}, it analyses, can be imported and serves the workbench`, async ({ page }) => {
    test.skip(name === "a git URL" && !process.env.DAREGA_GIT_INSTALL, "It builds the project again, for a minute.");
    test.slow();
    run("npm", ["install", "--prefer-offline", "--no-audit", "--no-fund", source()]);
    const darega = join(project, "node_modules/.bin/darega");
    const files = readdirSync(join(project, "node_modules/darega"), { recursive: true, encoding: "utf8" });
    expect(files.filter((file) => /^(src|e2e|docs)|bench|\.test\.|dist.app.(models|dictionary)/.test(file))).toEqual(
      [],
    );
    expect(readdirSync(join(project, "node_modules"))).not.toContain("react");

    const [{ sentences }] = JSON.parse(run(darega, ["analyze", "--to", "json"], "花子が本を買った。"));
    expect(sentences[0].phrases.at(-1).relations).not.toEqual([]);

    writeFileSync(join(project, "program.js"), PROGRAM);
    writeFileSync(join(project, "program.ts"), PROGRAM + TYPES);
    expect(JSON.parse(run("node", ["program.js"]))).toEqual(["花子", 100, "EOS\n"]);
    run(join(CHECKOUT, "node_modules/.bin/tsc"), ["--strict", "--noEmit", "--module", "nodenext", "program.ts"]);

    const server = spawn(darega, ["serve", "--port", "0", "--no-open"], { cwd: project });
    try {
      const url = new URL(String(await once(server.stdout, "data")));
      expect(url.hostname).toBe("127.0.0.1");
      const response = await page.goto(url.href);
      expect(response?.headers()["content-security-policy"]).toContain("default-src 'none'");
      await page.getByRole("textbox", { name: "Japanese text" }).fill("猫が寝ている。");
      await expect(page.getByRole("region", { name: "Text", exact: true })).toContainText("寝ている。");
      expect(await page.evaluate(() => crossOriginIsolated)).toBe(true);
      await page.getByRole("button", { name: /^Get neural/ }).click();
      await expect(page.getByText("Answered by the model “neural”")).toBeVisible();

      const second = spawnSync(darega, ["serve", "--port", url.port, "--no-open"], { encoding: "utf8" });
      expect(second).toMatchObject({ status: 1, stderr: expect.stringContaining(`Port ${url.port} is in use`) });
    } finally {
      server.kill();
    }
  });
}
