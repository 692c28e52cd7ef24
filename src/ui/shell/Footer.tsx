import { useOffline } from "../../state/app/offline.ts";
import { capsOf } from "../../state/commands/command.ts";
import { COMMANDS, type CommandName } from "../../state/commands/table.ts";
import { modeOf } from "../../state/route/fields/editing.ts";
import { useRoute } from "../../state/route/navigation.ts";
import { CORPUS_SCREENS, type Screen } from "../../state/route/screens.ts";
import { Keys } from "../controls/Keys.tsx";
import { NotificationLine } from "../persistence/NotificationLine.tsx";
import { SaveState } from "../persistence/SaveState.tsx";
import { useText } from "../text/useText.ts";
import { ScreenLink } from "./ScreenLink.tsx";

const HINTS: Record<Screen, readonly CommandName[]> = {
  try: ["zeroPronoun", "edit", "details", "help"],
  corpus: ["error", "slot", "document", "editMode", "help"],
  errors: ["row", "inspect", "tag", "filter", "help"],
  review: ["item", "itemNote", "queue", "help"],
  models: ["panel", "importModel", "model", "help"],
  credits: ["help"],
};

const EDITING_HINTS: readonly CommandName[] = ["help", "accept", "fill", "head", "clearSlot", "done"];

export function Footer() {
  const text = useText();
  const screen = useRoute((route) => route.screen);
  const isEditing = useRoute((route) => modeOf(route) !== "inspect");
  const copy = useOffline((offline) => offline.copy);
  return (
    <footer className="footer muted">
      <NotificationLine />
      <div className="hints">
        {(isEditing ? EDITING_HINTS : HINTS[screen]).map((name) => (
          <span key={name}>
            <Keys keys={capsOf(COMMANDS[name])} /> {text.commands[name]}
          </span>
        ))}
      </div>
      <span className={copy === "stored" ? "privacy" : undefined} aria-live="polite">
        {copy && text.shell.offline[copy]}
      </span>
      {CORPUS_SCREENS.includes(screen) ? <SaveState /> : <span className="privacy">{text.shell.privacy}</span>}
      <ScreenLink screen="credits" />
    </footer>
  );
}
