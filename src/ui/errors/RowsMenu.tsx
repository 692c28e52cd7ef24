import { EXAMPLE_FORMATS } from "../../core/evaluation/examples.ts";
import type { Finding } from "../../core/evaluation/findings.ts";
import { findingAt } from "../../state/errors/concordance.ts";
import { exportRows, numberedExamples } from "../../state/errors/exporting.ts";
import type { Report } from "../../state/errors/report.ts";
import { useRoute } from "../../state/route/navigation.ts";
import { useCopying } from "../controls/CopyButton.tsx";
import { Menu } from "../controls/Menu.tsx";
import { useText } from "../text/useText.ts";

/** Saves the list, or copies it or its present row as numbered examples. */
export function RowsMenu({ report }: { readonly report: Report }) {
  const text = useText();
  const words = text.errors.examples;
  const { outcome, copy } = useCopying();
  const row = useRoute((route) => route.row);
  const present = findingAt(report, row);
  const copies = (nameOf: (format: string) => string, finding?: Finding) =>
    EXAMPLE_FORMATS.map((format) => ({
      name: nameOf(words.formats[format]),
      run: async () => copy(await numberedExamples(report, words.title, format, finding)),
    }));
  const items = [
    { name: text.tables.save("CSV"), run: exportRows },
    ...(present ? copies(words.copyRow, present) : []),
    ...copies((format) => words.copyAll(report.matches, format)),
  ];
  return (
    <Menu items={report.matches > 0 ? items : []} empty={text.errors.noMatch}>
      <span aria-live="polite">{outcome ? text.copy[outcome] : text.errors.export}</span>
    </Menu>
  );
}
