import { EXOPHORS } from "../../core/document/relation.ts";
import { enqueueAsync } from "../app/input-queue.ts";
import { settledView } from "../document/view.ts";
import { toggleDone, withFocus } from "../editing/change.ts";
import { addAlternative, EXOPHOR_KEYS, fillWith, stepJoin, takeCandidate, toggleNearly } from "../editing/filling.ts";
import { presentMode, setMode, startEditing } from "../editing/focus.ts";
import { pickBoundary, pickForRole, startPicking, stepLink } from "../editing/picking.ts";
import { acceptModel, acceptSentence, clearOrReject } from "../editing/proposals.ts";
import { type Commands, focus } from "./command.ts";

const edits = { screens: ["corpus"], once: true } as const;

/** The ids of the editor's fields that a key jumps to. */
export const EDITOR_FIELDS = {
  label: "label-field",
  exophor: "exophor-field",
  memo: "memo-field",
  morpheme: "morpheme-field",
} as const;

const enter = (id: string) => () =>
  enqueueAsync(async () => {
    startEditing();
    await settledView();
    // The field is drawn after its view has come.
    await new Promise((drawn) => setTimeout(drawn));
    focus(id)();
  });

const exophorKeys = EXOPHORS.map((exophor) => EXOPHOR_KEYS[exophor]);
const exophorOn = (chord: string) => EXOPHORS[exophorKeys.indexOf(chord.slice(-1))];

export const editingCommands = {
  editMode: { keys: ["E"], ...edits, run: () => setMode(presentMode() === "edit" ? "inspect" : "edit") },
  blindMode: { keys: ["B"], ...edits, run: () => setMode(presentMode() === "blind" ? "edit" : "blind") },
  // Enter also brings a reader here from a list, so a second press must not change gold.
  accept: { keys: ["Enter"], ...edits, run: () => (presentMode() === "inspect" ? startEditing() : acceptModel()) },
  acceptSentence: { keys: ["Shift+Enter"], ...edits, run: acceptSentence },
  takeCandidate: {
    keys: [..."123456789"],
    caps: ["1–9"],
    ...edits,
    run: (_, chord) => withFocus((present) => takeCandidate(present, Number(chord) - 1)),
  },
  clearSlot: { keys: ["0", "Backspace", "Delete"], caps: ["0", "Delete"], ...edits, run: clearOrReject },
  exophor: { keys: exophorKeys, ...edits, run: (_, chord) => fillWith(exophorOn(chord)) },
  alternative: {
    keys: exophorKeys.map((key) => `Shift+${key}`),
    caps: ["Shift+W…"],
    ...edits,
    run: (_, chord) => addAlternative(exophorOn(chord)),
  },
  fill: { keys: ["F"], ...edits, run: () => startPicking({ kind: "fill" }) },
  addFiller: { keys: ["Shift+F"], ...edits, run: () => startPicking({ kind: "add" }) },
  join: { keys: ["."], ...edits, run: stepJoin },
  nearly: { keys: ["~"], ...edits, run: toggleNearly },
  optional: { keys: ["*"], ...edits, run: () => addAlternative("なし") },
  corefer: { keys: ["="], ...edits, run: () => pickForRole("=") },
  otherLabel: { keys: ["I"], ...edits, run: enter(EDITOR_FIELDS.label) },
  otherExophor: { keys: ["Shift+I"], ...edits, run: enter(EDITOR_FIELDS.exophor) },
  head: { keys: ["H"], ...edits, run: () => startPicking({ kind: "head", unit: "phrase" }) },
  link: { keys: ["Shift+H"], ...edits, run: stepLink },
  cutBunsetsu: { keys: ["|"], ...edits, run: () => pickBoundary("bunsetsu") },
  cutPhrase: { keys: ["-"], ...edits, run: () => pickBoundary("phrase") },
  cutMorpheme: { keys: [","], ...edits, run: () => pickBoundary("morpheme") },
  retag: { keys: ["Shift+Y"], ...edits, run: enter(EDITOR_FIELDS.morpheme) },
  memo: { keys: ["Shift+M"], ...edits, run: enter(EDITOR_FIELDS.memo) },
  done: { keys: ["X"], ...edits, run: toggleDone },
} as const satisfies Commands;
