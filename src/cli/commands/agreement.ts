import type { Doc } from "../../core/document/document.ts";
import { freeName } from "../../core/edits/corpus.ts";
import { Ledger } from "../../core/edits/ledger.ts";
import { InputError } from "../../core/errors.ts";
import { adjudicate } from "../../core/review/adjudication.ts";
import { agreementOf, agreementTable, unitTable } from "../../core/review/agreement.ts";
import { type TableFormat, writeTable } from "../../core/tables/table.ts";
import { replaceFile } from "../../node/replace-file.ts";
import { type InputOptions, readAnnotated } from "../inputs.ts";
import { print } from "../output.ts";

type Options = InputOptions & { to: TableFormat; units?: string };

async function documentsOf(input: string, options: InputOptions) {
  const documents = new Map<string, { document: Doc }>();
  for await (const entry of readAnnotated([input], options)) documents.set(freeName(entry.id, documents), entry);
  return documents;
}

export async function agreement(first: string, second: string, options: Options): Promise<void> {
  const [ours, theirs] = [await documentsOf(first, options), await documentsOf(second, options)];
  const ledger = new Ledger((name) => ours.get(name)?.document);
  const { compared, unpaired, conventionsDiffer } = adjudicate(ledger, ours.keys(), theirs);
  if (compared.length === 0) throw new InputError("No document has the same id and text in both annotations.");

  const reasons = {
    "not in corpus": `is not in ${first}`,
    "not in second": `is not in ${second}`,
    "different text": "holds different text in the two",
  };
  for (const { document, reason } of unpaired)
    console.error(`warning: ${document} ${reasons[reason]}, and is left out.`);
  if (conventionsDiffer > 0) {
    console.error(
      `warning: In ${conventionsDiffer} documents one marks cases as written, and the other for the base form.`,
    );
  }
  if (options.units !== undefined) replaceFile(options.units, writeTable(unitTable(compared), "csv"));
  const provenance = { "first annotator": first, "second annotator": second, documents: `${compared.length} paired` };
  await print(writeTable(agreementTable(agreementOf(compared), provenance), options.to));
}
