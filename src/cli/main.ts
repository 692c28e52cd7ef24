#!/usr/bin/env node
import { availableParallelism } from "node:os";
import { getSystemErrorMap } from "node:util";
import { Command, InvalidArgumentError, Option } from "commander";
import { version } from "../../package.json";
import { GROUPS } from "../core/analysis/groups.ts";
import { SOURCES } from "../core/analysis/positions/knowledge.ts";
import { STARTING_POINTS } from "../core/document/outline.ts";
import { HISTORIES } from "../core/experiment/design.ts";
import { analyze } from "./commands/analyze.ts";
import { convert } from "./commands/convert.ts";
import { corpora } from "./commands/corpora.ts";
import { count } from "./commands/count.ts";
import { evaluate } from "./commands/eval.ts";
import { experiment } from "./commands/experiment.ts";
import { explain } from "./commands/explain.ts";
import { merge } from "./commands/merge.ts";
import { similar } from "./commands/similar.ts";
import { TRAINABLE, train } from "./commands/train.ts";
import { FORMATS } from "./writers.ts";

const wholeFrom = (least: number) => (text: string) => {
  if (!/^\d+$/.test(text) || Number(text) < least)
    throw new InvalidArgumentError(`Give a whole number, ${least} or more.`);
  return Number(text);
};

const INPUTS = "KNP or plain text: files, folders, .zip or .gz (default: standard input)";
const ANNOTATED = "annotated KNP: files, folders, .zip or .gz";
const ids = () => new Option("--ids <file>", "keep the documents that this list names, one id a line");
const model = () => new Option("--model <model>", "default, paper, or a file from `darega train`").default("default");
const startFrom = () =>
  new Option("--start-from <level>", "how much of the input's syntax to use (default: all it has)").choices(
    STARTING_POINTS,
  );
const seed = () =>
  new Option("--seed <number>", "the same seed gives the same result").argParser(wholeFrom(0)).default(1);
const tables = () => new Option("--tables <folder>", "take reference.counts and general.counts from here");
const json = () => new Option("--json", "print JSON");

const program = new Command("darega")
  .description("Japanese predicate-argument structure and zero anaphora")
  .version(version);

program
  .command("analyze")
  .description("find each predicate's arguments, omitted ones included")
  .argument("[input...]", INPUTS)
  .addOption(model())
  .addOption(startFrom())
  .addOption(new Option("--to <format>", "default: tree on a terminal, and else knp").choices(FORMATS))
  .addOption(ids())
  .action(analyze);

program
  .command("eval")
  .description("score a model, or another system's file, against gold")
  .argument("<gold...>", ANNOTATED)
  .addOption(new Option("--system <file>", "score this KNP file in place of a model").conflicts(["model", "startFrom"]))
  .addOption(model())
  .addOption(startFrom())
  .option("--errors <file>", "write a row for each error to this file, as CSV")
  .addOption(json())
  .addOption(ids())
  .action(evaluate);

program
  .command("convert")
  .description("write documents in another format, or byte for byte in their own")
  .argument("[input...]", INPUTS)
  .addOption(new Option("--to <format>", "default: the format that was read").choices(FORMATS))
  .addOption(ids())
  .action(convert);

program
  .command("explain")
  .description("show every match behind one slot's answer")
  .argument("[input...]", INPUTS)
  .requiredOption("--slot <sid:phrase:case>", "a sentence id, a phrase number from 0, and a case, as in story-1-2:1:ガ")
  .option("--terms <number>", "how many of each match's terms to name", wholeFrom(0), 5)
  .addOption(model())
  .addOption(startFrom())
  .addOption(json())
  .addOption(ids())
  .action(explain);

program
  .command("train")
  .description("train a model on annotated documents")
  .argument("<corpus...>", ANNOTATED)
  .addOption(new Option("--model <model>", "what to train").choices([...TRAINABLE, "all"]).default("default"))
  .option("--out <folder>", "where to write MODEL.model", "models")
  .addOption(new Option("--without <group...>", "switch these feature groups off").choices(Object.keys(GROUPS)))
  .option("--jumandic <folder>", "give a new parser the noun categories of this UTF-8 mecab-jumandic")
  .addOption(seed())
  .addOption(ids())
  .action(train);

program
  .command("experiment")
  .description("rerun the paper's table: five-fold cross-validation on verbal ガ")
  .argument("<corpus...>", ANNOTATED)
  .addOption(new Option("--history <kind>", "default: both").choices(HISTORIES))
  .addOption(tables())
  .addOption(seed())
  .addOption(json())
  .addOption(ids())
  .action(experiment);

program
  .command("count")
  .description("count argument positions in plain text, as lines for `darega merge`")
  .argument("[input...]", INPUTS)
  .option("--jobs <number>", "how many cores to use", wholeFrom(1), availableParallelism())
  .action(count);

program
  .command("merge")
  .description("sum and prune counts into a table")
  .argument("[counts...]", "files from `darega count` (default: standard input)")
  .option("--out <file>", "where to write the table (default: standard output)")
  .option("--min-count <number>", "drop positions and nouns seen less often", wholeFrom(1), 3)
  .option("--top-nouns <number>", "how many nouns each position keeps", wholeFrom(1), 200)
  .action(merge);

program
  .command("similar")
  .description("list a position's nouns and nearest positions, or compare two")
  .argument("<position>", "a predicate and a case, as in 自首する:ガ")
  .argument("[other]", "a second position")
  .addOption(new Option("--source <name>", "default: both").choices(SOURCES))
  .option("--top <number>", "how many rows to list", wholeFrom(1), 10)
  .addOption(tables())
  .action(similar);

program
  .command("corpora")
  .description("get the train and dev splits of KWDLC and WAC from their repositories")
  .argument("[folder]", "where to put them", "corpora")
  .action(corpora);

// A reader such as `head` may stop early, which is no fault.
process.stdout.on("error", (error: NodeJS.ErrnoException) => (error.code === "EPIPE" ? process.exit(0) : fail(error)));

function fail(error: NodeJS.ErrnoException): never {
  const system = getSystemErrorMap().get(error.errno ?? 0)?.[1];
  if (error.name !== "InputError" && !system) throw error;
  console.error(`darega: ${system ? [error.path, system].filter(Boolean).join(": ") : error.message}`);
  process.exit(1);
}

await program.parseAsync().catch(fail);
