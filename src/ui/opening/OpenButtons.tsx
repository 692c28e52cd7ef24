import { chooseFolder } from "../../state/app/files.ts";
import { togglePreference, usePreferences } from "../../state/app/preferences.ts";
import { COMMANDS } from "../../state/commands/table.ts";
import { useCorpus } from "../../state/corpora/corpora.ts";
import { openFiles, openWacDev, showReceipt } from "../../state/corpora/opening.ts";
import { Menu } from "../controls/Menu.tsx";
import { useText } from "../text/useText.ts";
import "./opening.css";

/** Picking files is one click. The other ways in are in the menu beside it. */
export function OpenButtons() {
  const text = useText();
  const receipt = useCorpus()?.receipt;
  const previewsText = usePreferences((preferences) => preferences.previewsText);
  const items: { name: string; note: string; chosen?: boolean; run(): void }[] = [
    { name: text.opening.folder, note: text.opening.folderNote, run: () => chooseFolder(openFiles) },
    { name: text.opening.wac, note: text.opening.wacNote, run: openWacDev },
    {
      name: text.textPreview.always,
      note: text.textPreview.alwaysNote,
      chosen: previewsText,
      run: () => togglePreference("previewsText"),
    },
  ];
  if (receipt) items.push({ name: text.opening.summary, note: text.opening.summaryNote, run: () => showReceipt(true) });
  return (
    <span className="open-buttons">
      <button type="button" className="button" title={text.corpus.openNote} onClick={COMMANDS.open.run}>
        {text.corpus.open}
      </button>
      <Menu label={text.opening.more} items={items}>
        {null}
      </Menu>
    </span>
  );
}
