import { once } from "node:events";
import { getSystemErrorMap } from "node:util";
import { Presets, SingleBar } from "cli-progress";
import { markdownTable } from "markdown-table";
import stringWidth from "string-width";
import type { Progress } from "../core/progress.ts";

/** Writes to standard output, and waits for it to drain if its buffer is full. */
export async function print(data: string | Uint8Array): Promise<void> {
  if (!process.stdout.write(data)) await once(process.stdout, "drain");
}

/** A one-line message for an error that the user can fix, or undefined for a bug. */
export function describeError(error: unknown): string | undefined {
  if (!(error instanceof Error)) return undefined;
  if (error.name === "InputError") return error.message;
  const { errno = 0, path } = error as NodeJS.ErrnoException;
  const system = getSystemErrorMap().get(errno)?.[1];
  return system && [path, system].filter(Boolean).join(": ");
}

/** Reports an error on standard error, and sets a failing exit code. A bug is rethrown, to show its stack. */
export function complain(error: unknown): void {
  const description = describeError(error);
  if (description === undefined) throw error;
  console.error(`darega: ${description}`);
  process.exitCode = 1;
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

/** Formats a number. One that rounds to zero gets no minus sign. */
export const figure = (value: number | null, digits = 1) =>
  value === null ? "-" : value.toFixed(digits).replace(/^-(?=[0.]+$)/, "");

export const signed = (value: number, digits = 1) => figure(value, digits).replace(/^(?!-)/, "+");

const MOST_IDS_SHOWN = 10;

/** Counts some documents on standard error, and names the first few. */
export function listIds(ids: readonly string[], what: string): void {
  const more = ids.length > MOST_IDS_SHOWN ? ", …" : "";
  if (ids.length > 0) console.error(`${ids.length} ${what}: ${ids.slice(0, MOST_IDS_SHOWN).join(", ")}${more}`);
}
