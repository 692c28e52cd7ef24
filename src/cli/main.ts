#!/usr/bin/env node
import { availableParallelism } from "node:os";
import { Command, InvalidArgumentError, Option } from "commander";
import { version } from "../../package.json";
import { SOURCES } from "../core/analysis/counts/knowledge.ts";
import { GROUP_NAMES } from "../core/analysis/features/groups.ts";
import { HISTORIES } from "../core/analysis/model/recipe.ts";
import { STARTING_POINTS } from "../core/document/outline.ts";
import { ROWS } from "../core/experiment/design.ts";
import { ENCODINGS } from "../core/formats/encoding.ts";
import { DOCUMENT_ENDS } from "../core/formats/plain-text/choices.ts";
import { TABLE_FORMATS } from "../core/tables/table.ts";
import { agreement } from "./commands/agreement.ts";
import { analyze } from "./commands/analyze.ts";
import { convert } from "./commands/convert.ts";
import { corpora } from "./commands/corpora.ts";
import { count } from "./commands/count.ts";
import { evaluate } from "./commands/eval.ts";
import { ERROR_LISTS } from "./commands/eval-scoring.ts";
import { examples } from "./commands/examples.ts";
import { experiment } from "./commands/experiment.ts";
import { explain } from "./commands/explain.ts";
import { merge } from "./commands/merge.ts";
import { passages } from "./commands/passages.ts";
import { serve } from "./commands/serve.ts";
import { similar } from "./commands/similar.ts";
import { TRAINABLE, train } from "./commands/train.ts";
import { zeros } from "./commands/zeros.ts";
import { complain } from "./output.ts";
import { FORMATS } from "./writers.ts";

const wholeFrom = (least: number) => (text: string) => {
  if (!/^\d+$/.test(text) || Number(text) < least)
    throw new InvalidArgumentError(`Give a whole number, ${least} or more.`);
  return Number(text);
};

function port(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65535) throw new InvalidArgumentError("Give a port, from 0 to 65535.");
  return Number(text);
}

const READ_DOCUMENTS = [
  "analyze",
  "eval",
  "agreement",
  "convert",
  "explain",
  "train",
  "zeros",
  "examples",
  "experiment",
];
const READ_TEXT = ["analyze", "convert", "explain"];
const INPUTS =
  "plain text, KNP, NAIST, CaboCha or CoNLL-U: files, folders, .zip, .tar or .gz (default: standard input)";
const ANNOTATED = "annotated KNP or NAIST: files, folders, .zip, .tar or .gz";
const model = () =>
  new Option("--model <model>", "default, neural, paper, or a file from `darega train`").default("default");
const startFrom = () =>
  new Option("--start-from <level>", "how much of the input's syntax to use (default: all it has)").choices(
    STARTING_POINTS,
  );
const seed = () =>
  new Option("--seed <number>", "the same seed gives the same result").argParser(wholeFrom(0)).default(1);
const tables = () => new Option("--tables <folder>", "take reference.counts and general.counts from here");
const encoding = () =>
  new Option("--encoding <name>", "that of the input (default: detected)").choices(ENCODINGS).argParser((label) => {
    const bare = (name: string) => name.toLowerCase().replace(/[-_]/g, "");
    const found = ENCODINGS.find((name) => bare(name) === bare(label).replace(/^(sjis|cp932)$/, "shiftjis"));
    if (!found) throw new InvalidArgumentError(`Give one of ${ENCODINGS.join(", ")}.`);
    return found;
  });
const jobs = () =>
  new Option("--jobs <number>", "how many cores to use").argParser(wholeFrom(1)).default(availableParallelism());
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
  .addOption(jobs())
  .action(analyze);

program
  .command("eval")
  .description("score a model, or another system's file, against gold")
  .argument("<gold...>", ANNOTATED)
  .addOption(
    new Option("--system <file>", "score this file: annotated, JSON, or a table of offsets").conflicts("model"),
  )
  .option("--against <file>", "give each cell's difference from this file or model, with its interval and p")
  .option("--intervals", "give each F1 its 95% interval")
  .addOption(model())
  .addOption(startFrom())
  .option("--errors <file>", "write a row for each error to this file, as CSV")
  .addOption(new Option("--errors-in <relation>", "which errors those are").choices(ERROR_LISTS).default("arguments"))
  .addOption(json())
  .addOption(jobs())
  .action(evaluate);

program
  .command("agreement")
  .description("measure how far two annotators agree, as F1 and Cohen's kappa")
  .argument("<first>", ANNOTATED)
  .argument("<second>", "another annotation of the same documents")
  .addOption(new Option("--to <format>", "that of the table").choices(TABLE_FORMATS).default("markdown"))
  .option("--units <file>", "write each unit and its two categories to this file, as CSV")
  .action(agreement);

program
  .command("convert")
  .description("write documents in another format, or byte for byte in their own")
  .argument("[input...]", INPUTS)
  .addOption(new Option("--to <format>", "default: the format that was read").choices(FORMATS))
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
  .action(explain);

program
  .command("train")
  .description("train a model on annotated documents")
  .argument("<corpus...>", `${ANNOTATED}; or .passages files`)
  .addOption(new Option("--model <model>", "what to train").choices([...TRAINABLE, "all"]).default("default"))
  .option("--out <folder>", "where to write MODEL.model", "models")
  .addOption(new Option("--without <group...>", "switch these feature groups off").choices(GROUP_NAMES))
  .addOption(new Option("--history <kind>", "what features A to E learn from").choices(HISTORIES).default("predicted"))
  .option("--from <model>", "go on from the weights of default, of neural, or of a file from `darega train`")
  .option("--cross-validate", "also train five folds, which then answer the documents that they never saw")
  .option("--curve", "print held-out scores after ever more documents")
  .option("--jumandic <folder>", "give a new parser the noun categories of this UTF-8 mecab-jumandic")
  .addOption(seed())
  .action(train);

program
  .command("zeros")
  .description("make labelled passages from plain text, by deleting arguments that were mentioned before")
  .argument("[input...]", INPUTS)
  .option("--count <number>", "how many passages to make", wholeFrom(1), 1000)
  .option("--skip-every <number>", "leave out the first document of every so many, for evaluation", wholeFrom(2))
  .addOption(model())
  .addOption(seed())
  .action(zeros);

program
  .command("passages")
  .description("join labels that are kept as offsets to their text")
  .argument("<labels>", "a table of offsets and labels")
  .requiredOption("--text <folder>", "where each source is, as SOURCE.txt.gz")
  .action(passages);

program
  .command("examples")
  .description("write the encoder's training examples, one line of JSON each")
  .argument("<corpus...>", `${ANNOTATED}; or .passages files`)
  .requiredOption("--vocabulary <file>", "the encoder's tokenizer.json")
  .action(examples);

program
  .command("experiment")
  .description("rerun the paper's table: five-fold cross-validation on verbal ガ")
  .argument("<corpus...>", ANNOTATED)
  .addOption(new Option("--history <kind>", "default: both").choices(HISTORIES))
  .addOption(new Option("--rows <row...>", "run only these rows").choices(ROWS.map(({ name }) => name)))
  .addOption(tables())
  .addOption(seed())
  .addOption(json())
  .addOption(new Option("--csv", "print CSV, with intervals and the paper's figures").conflicts("json"))
  .action(experiment);

program
  .command("count")
  .description("count argument positions in plain text, as lines for `darega merge`")
  .argument("[input...]", INPUTS)
  .addOption(jobs())
  .action(count);

program
  .command("merge")
  .description("sum and prune counts into a table")
  .argument("[counts...]", "files from `darega count`, or folders of them (default: standard input)")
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
  .description("get the train and dev splits of KWDLC, WAC and J-CRe3 from their repositories")
  .argument("[folder]", "where to put them", "corpora")
  .action(corpora);

program
  .command("serve")
  .description("open the workbench, served to this computer only")
  .option("--port <number>", "the browser keeps your work by address, so keep to one", port, 5963)
  .option("--no-open", "print the address without opening a browser")
  .action(serve);

for (const command of program.commands) {
  if (READ_TEXT.includes(command.name())) {
    command
      .addOption(
        new Option(
          "--document-end <at>",
          "in plain text (default: blank-line, or heading in an Aozora Bunko file)",
        ).choices(DOCUMENT_ENDS),
      )
      .option("--join-lines", "join lines that break inside a sentence")
      .option("--speakers", "read 田中： at the start of a line as a speaker (default: detected)")
      .option("--no-speakers", "read such labels as text")
      .option("--aozora", "set aside Aozora Bunko's ruby, notes, legend and colophon (default: detected)")
      .option("--no-aozora", "read them as text");
  }
  if (!READ_DOCUMENTS.includes(command.name())) continue;
  command
    .option("--ids <file>", "keep the documents that this list names, one id a line")
    .addOption(encoding())
    .option("--warnings", "show every warning about the input, and not only the first few");
}

// A reader such as `head` may close the pipe early. That is not an error.
process.stdout.on("error", (error: NodeJS.ErrnoException) => (error.code === "EPIPE" ? process.exit(0) : fail(error)));

function fail(error: unknown): void {
  complain(error);
  // Exit explicitly, as worker threads and open inputs would keep the process alive. Flush standard output first.
  process.stdout.write("", () => process.exit());
}

await program.parseAsync().catch(fail);
