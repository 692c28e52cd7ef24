import { FIELDS } from "../../state/commands/command.ts";
import type { Corpus } from "../../state/corpora/corpora.ts";
import { exportPatch, exportTable, useCorrections } from "../../state/review/corrections.ts";
import { Alert } from "../controls/Alert.tsx";
import { Menu } from "../controls/Menu.tsx";
import { useText } from "../text/useText.ts";

/** The corrections, in the two forms that a corpus's maintainers take. */
export function ReportMenu({ corpus }: { readonly corpus: Corpus }) {
  const { review } = useText();
  const items = [
    { name: review.patch, note: review.patchNote, run: () => exportPatch(corpus) },
    { name: review.table, note: review.tableNote, run: () => exportTable(corpus) },
  ];
  return (
    <Menu id={FIELDS.report} items={items}>
      {review.export}
    </Menu>
  );
}

export function ReportProblem() {
  const text = useText();
  const { problem } = useCorrections();
  if (!problem) return null;
  const words =
    problem === "unchanged"
      ? text.review.unchanged
      : "losses" in problem
        ? text.review.losses(problem.losses)
        : problem.failure;
  return (
    <Alert closeLabel={text.close} onClose={() => useCorrections.setState({ problem: undefined })}>
      {words}
    </Alert>
  );
}
