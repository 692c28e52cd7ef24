import { useState } from "react";
import { isModelRunName } from "../../core/imports/run-names.ts";
import { chooseFiles } from "../../state/app/files.ts";
import type { Corpus } from "../../state/corpora/corpora.ts";
import { importRun, type Side, useImport } from "../../state/runs/imported.ts";
import { runsOver, type ShownRuns, showRuns } from "../../state/runs/run-list.ts";
import { Alert } from "../controls/Alert.tsx";
import { Menu } from "../controls/Menu.tsx";
import type { Catalogue } from "../text/catalogue.ts";
import { useRunTitle } from "../text/titles.ts";
import { useText } from "../text/useText.ts";
import { ImportedRunsDialog } from "./ImportedRunsDialog.tsx";
import "./runs.css";

/** Chooses the run that is shown, and the one that it is compared with. */
export function RunMenus({ corpus, runs: { run, against } }: { readonly corpus: Corpus; readonly runs: ShownRuns }) {
  const text = useText();
  const titleOf = useRunTitle();
  const [isManaging, setManaging] = useState(false);
  const importing = (side: Side) => [
    {
      name: text.runs.import,
      note: text.runs.importNote,
      run: () => chooseFiles((files) => importRun(corpus, files, side)),
    },
    ...(corpus.runs.length > 0 ? [{ name: text.runs.manage, run: () => setManaging(true) }] : []),
  ];
  const shown = runsOver(corpus).map((each) => ({
    name: titleOf(each),
    chosen: each.name === run.name,
    run: () => showRuns({ ...each.made, run: each.made ? undefined : each.name }),
  }));
  const others = [undefined, ...runsOver(corpus).filter(({ name }) => name !== run.name)].map((each) => ({
    name: each ? titleOf(each) : text.runs.nothing,
    chosen: each?.name === against?.name,
    run: () => showRuns({ against: each?.name }),
  }));
  return (
    <>
      <Menu items={[...shown, ...importing("run")]}>
        <span className="muted">{text.runs.run}</span> <span className="run-name clipped">{titleOf(run)}</span>
      </Menu>
      <Menu items={[...others, ...importing("against")]}>
        <span className="muted">{text.runs.against}</span>{" "}
        <span className="run-name clipped">{against ? titleOf(against) : text.runs.nothing}</span>
      </Menu>
      {isManaging && <ImportedRunsDialog corpus={corpus} onClose={() => setManaging(false)} />}
    </>
  );
}

export const missingRunText = ({ runs }: Catalogue, name: string) =>
  isModelRunName(name) ? runs.modelDeleted : runs.missing(name);

/** How an import is going, and whether the address names a run that has gone. */
export function RunNotices({ missing }: Pick<ShownRuns, "missing">) {
  const text = useText();
  const { importing, failure } = useImport();
  return (
    <>
      {importing && <p className="banner">{text.runs.importing(importing)}</p>}
      {missing && !importing && (
        <p className="banner" data-warning>
          {missingRunText(text, missing)}
        </p>
      )}
      {failure && (
        <Alert closeLabel={text.close} onClose={() => useImport.setState({ failure: undefined })}>
          <strong>{text.runs.failed}</strong> {failure}
        </Alert>
      )}
    </>
  );
}
