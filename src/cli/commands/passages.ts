import { group } from "d3-array";
import { writePassage } from "../../core/passages/markup.ts";
import { readPassagesAt } from "../../node/passages.ts";
import { print } from "../output.ts";

export async function passages(file: string, options: { text: string }): Promise<void> {
  for (const [heading, members] of group(await readPassagesAt(file, options.text), (passage) => passage.group)) {
    await print(`# ${heading}\n${members.map(writePassage).join("\n")}\n`);
  }
}
