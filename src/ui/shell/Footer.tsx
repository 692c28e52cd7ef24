import { COMMANDS, type CommandName } from "../../state/commands.ts";
import { useRoute } from "../../state/navigation.ts";
import { useOffline } from "../../state/offline.ts";
import type { Screen } from "../../state/route.ts";
import { Keys } from "../controls/Keys.tsx";
import { useText } from "../text/useText.ts";
import { ScreenLink } from "./ScreenLink.tsx";

const HINTS: Record<Screen, readonly CommandName[]> = {
  try: ["zeroPronoun", "salience", "edit", "help"],
  corpus: ["error", "slot", "document", "help"],
  errors: ["row", "inspect", "filter", "help"],
  credits: ["help"],
};

export function Footer() {
  const text = useText();
  const screen = useRoute((route) => route.screen);
  const copy = useOffline((offline) => offline.copy);
  return (
    <footer className="footer muted">
      <div className="hints">
        {HINTS[screen].map((name) => (
          <span key={name}>
            <Keys keys={COMMANDS[name].keys} /> {text.commands[name]}
          </span>
        ))}
      </div>
      <span className={copy === "stored" ? "privacy" : undefined} aria-live="polite">
        {copy && text.shell.offline[copy]}
      </span>
      <span className="privacy">{text.shell.privacy}</span>
      <ScreenLink screen="credits" />
    </footer>
  );
}
