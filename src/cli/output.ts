import { once } from "node:events";
import { Presets, SingleBar } from "cli-progress";
import { markdownTable } from "markdown-table";
import stringWidth from "string-width";
import type { Progress } from "../core/progress.ts";

/** Writes to standard output, and waits while its reader is behind. */
export async function print(data: string | Uint8Array): Promise<void> {
  if (!process.stdout.write(data)) await once(process.stdout, "drain");
}

/** A bar per step on standard error. In a log file, it adds a line now and then instead. */
export function showProgress(): Progress {
  let current: { step: string; bar: SingleBar } | undefined;
  return (step, done, total) => {
    if (current?.step !== step) {
      current?.bar.stop();
      const format = `{bar} {percentage}% {duration_formatted}  ${step}`;
      const bar = new SingleBar(
        { format, barsize: 24, noTTYOutput: true, notTTYSchedule: 30_000 },
        Presets.shades_classic,
      );
      bar.start(total, done);
      current = { step, bar };
    }
    current.bar.update(done);
    if (done >= total) current.bar.stop();
  };
}

/** Aligned for a terminal, and valid Markdown too. Columns after the first are set to the right. */
export function table(rows: readonly (readonly string[])[]): string {
  const align = rows[0].map((_, column) => (column === 0 ? "l" : "r"));
  return `${markdownTable(rows, { align, stringLength: stringWidth })}\n`;
}

export const figure = (value: number | null, digits = 1) => (value === null ? "-" : value.toFixed(digits));

export const signed = (value: number, digits = 1) => `${value < 0 ? "-" : "+"}${Math.abs(value).toFixed(digits)}`;
