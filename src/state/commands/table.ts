import { isComposing } from "../../core/composing.ts";
import { enqueue, isQueueBusy } from "../app/input-queue.ts";
import { pickByKey } from "../editing/picking.ts";
import { useRoute } from "../route/navigation.ts";
import { chordOf } from "./chords.ts";
import type { Command } from "./command.ts";
import { corpusCommands } from "./corpus.ts";
import { documentCommands } from "./document.ts";
import { editingCommands } from "./editing.ts";
import { errorsCommands } from "./errors.ts";
import { modelsCommands } from "./models.ts";
import { persistenceCommands } from "./persistence.ts";
import { reviewCommands } from "./review.ts";
import { shellCommands } from "./shell.ts";
import { tryCommands } from "./try.ts";

/** One table drives the keys, the footer's hints and the help dialog, which lists it in this order. */
export const COMMANDS = {
  ...errorsCommands,
  ...reviewCommands,
  ...modelsCommands,
  ...corpusCommands,
  ...documentCommands,
  ...tryCommands,
  ...editingCommands,
  ...persistenceCommands,
  ...shellCommands,
};

export type CommandName = keyof typeof COMMANDS;

export function followKeys(): void {
  addEventListener("keydown", (event) => {
    const { target, defaultPrevented, altKey } = event;
    if (defaultPrevented || altKey || !(target instanceof HTMLElement)) return;
    if (target.closest("[role=dialog], [role=menu]")) return;
    if (target.matches("input, textarea, select")) {
      if (event.key === "Escape" && !isComposing(event)) target.blur();
      return;
    }
    if (event.key === "Enter" && target.closest("a, button")) {
      if (event.repeat && target.closest("[data-edits]")) event.preventDefault();
      return;
    }
    const chord = chordOf(event);
    const commands: readonly Command[] = Object.values(COMMANDS);
    const command = commands.find(
      ({ keys, screens }) => keys.includes(chord) && screens.includes(useRoute.getState().screen),
    );
    if (!command) return;
    event.preventDefault();
    // A held key would pile up behind an edit, and go on acting after it is let go.
    if (event.repeat && (command.once || isQueueBusy())) return;
    enqueue(() => pickByKey(chord) || command.run(command.keys[0] === chord ? 1 : -1, chord));
  });
  addEventListener("click", dropSecondClick, { capture: true });
  addEventListener("click", releaseFocus);
}

/** The second click of a double click would land on whatever the first one's edit had put under the pointer. */
function dropSecondClick(event: MouseEvent): void {
  if (event.detail < 2 || !(event.target instanceof Element) || !event.target.closest("[data-edits]")) return;
  event.stopPropagation();
  releaseFocus(event);
}

/** A clicked button would keep the focus and take Enter, which has a meaning of its own on each screen. */
function releaseFocus({ detail }: MouseEvent): void {
  const pressed = document.activeElement;
  const selector = ":is(.workspace, .masthead, .footer, .review, [data-edits]) :is(a, button)";
  if (detail > 0 && pressed instanceof HTMLElement && pressed.matches(selector)) pressed.blur();
}
