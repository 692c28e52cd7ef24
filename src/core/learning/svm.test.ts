import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "vitest";
import { seeded } from "./random.ts";
import { Rows } from "./rows.ts";
import { trainSvm } from "./svm.ts";

const BITS = 8;

/** Sparse instances labelled by a hidden hyperplane, with enough noise that none separates them. */
function noisyProblem(seed) {
  const random = seeded(seed);
  const hidden = Array.from({ length: 2 ** BITS }, () => random() - 0.5);
  const instances = Array.from({ length: 2000 }, () => [...hidden.keys()].filter(() => random() < 0.05));
  const labels = instances.map((features) =>
    features.reduce((sum, feature) => sum + hidden[feature], random() - 0.5) > 0 ? 1 : -1,
  );
  const rows = new Rows();
  for (const features of instances) {
    rows.reserve(features.length).set(features, rows.size);
    rows.size += features.length;
    rows.endRow();
  }
  return { instances, labels, rows };
}

function objective({ instances, labels }, w, C) {
  const loss = (features, i) => Math.max(0, 1 - labels[i] * features.reduce((sum, f) => sum + w[f], 0)) ** 2;
  return w.reduce((sum, x) => sum + x * x, 0) / 2 + C * instances.map(loss).reduce((a, b) => a + b);
}

function liblinearWeights({ instances, labels }, C) {
  const folder = mkdtempSync(join(tmpdir(), "darega-"));
  const [data, model] = ["data", "model"].map((name) => join(folder, name));
  writeFileSync(data, instances.map((each, i) => `${labels[i]} ${each.map((f) => `${f + 1}:1`).join(" ")}\n`).join(""));
  execFileSync("liblinear-train", ["-q", "-s", "1", "-c", `${C}`, "-e", "0.001", data, model]);
  const [header, weights] = readFileSync(model, "utf8").split("\nw\n");
  rmSync(folder, { recursive: true });
  // Its weights favour the label that it lists first.
  const sign = Number(/^label (\S+)/m.exec(header)[1]);
  return weights
    .trim()
    .split(/\s+/)
    .map((weight) => sign * Number(weight));
}

test.for([1, 0.03])("reaches LIBLINEAR's objective to within 0.1% at C = %d", (C, { skip }) => {
  skip(spawnSync("liblinear-train").error !== undefined, "liblinear-tools is not installed");
  const problem = noisyProblem(7);
  const ours = objective(problem, trainSvm(problem, { bits: BITS, C }, seeded(1)).values, C);
  const theirs = objective(problem, liblinearWeights(problem, C), C);
  expect(Math.abs(ours / theirs - 1)).toBeLessThan(0.001);
});

test("the seed decides the weights", () => {
  const weights = (seed) => trainSvm(noisyProblem(3), { bits: BITS, C: 0.1 }, seeded(seed)).values;
  expect(weights(1)).toEqual(weights(1));
  expect(weights(1)).not.toEqual(weights(2));
});
