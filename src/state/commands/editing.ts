import { EXOPHORS } from "../../core/document/relation.ts";
import { enqueueAsync } from "../app/input-queue.ts";
import { settledView } from "../document/view.ts";
import { toggleDone, withFocus } from "../editing/change.ts";
import { addAlternative, EXOPHOR_KEYS, fillWith, stepJoin, takeCandidate, toggleNearly } from "../editing/filling.ts";
import { presentMode, setMode, startEditing } from "../editing/focus.ts";
import { pickBoundary, pickForRole, startPicking, stepLink } from "../editing/picking.ts";
import { acceptModel, acceptSentence, clearOrReject } from "../editing/proposals.ts";
import { type Commands, focus } from "./command.ts";

const screens = ["corpus"] as const;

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
  editMode: { keys: ["E"], screens, run: () => setMode(presentMode() === "edit" ? "inspect" : "edit") },
  blindMode: { keys: ["B"], screens, run: () => setMode(presentMode() === "blind" ? "edit" : "blind") },
  // Enter also brings a reader here from a list, so a second press must not change gold.
  accept: { keys: ["Enter"], screens, run: () => (presentMode() === "inspect" ? startEditing() : acceptModel()) },
  acceptSentence: { keys: ["Shift+Enter"], screens, run: acceptSentence },
  takeCandidate: {
    keys: [..."123456789"],
    caps: ["1–9"],
    screens,
    run: (_, chord) => withFocus((present) => takeCandidate(present, Number(chord) - 1)),
  },
  clearSlot: { keys: ["0", "Backspace", "Delete"], caps: ["0", "Delete"], screens, run: clearOrReject },
  exophor: { keys: exophorKeys, screens, run: (_, chord) => fillWith(exophorOn(chord)) },
  alternative: {
    keys: exophorKeys.map((key) => `Shift+${key}`),
    caps: ["Shift+W…"],
    screens,
    run: (_, chord) => addAlternative(exophorOn(chord)),
  },
  fill: { keys: ["F"], screens, run: () => startPicking({ kind: "fill" }) },
  addFiller: { keys: ["Shift+F"], screens, run: () => startPicking({ kind: "add" }) },
  join: { keys: ["."], screens, run: stepJoin },
  nearly: { keys: ["~"], screens, run: toggleNearly },
  optional: { keys: ["*"], screens, run: () => addAlternative("なし") },
  corefer: { keys: ["="], screens, run: () => pickForRole("=") },
  otherLabel: { keys: ["I"], screens, run: enter(EDITOR_FIELDS.label) },
  otherExophor: { keys: ["Shift+I"], screens, run: enter(EDITOR_FIELDS.exophor) },
  head: { keys: ["H"], screens, run: () => startPicking({ kind: "head", unit: "phrase" }) },
  link: { keys: ["Shift+H"], screens, run: stepLink },
  cutBunsetsu: { keys: ["|"], screens, run: () => pickBoundary("bunsetsu") },
  cutPhrase: { keys: ["-"], screens, run: () => pickBoundary("phrase") },
  cutMorpheme: { keys: [","], screens, run: () => pickBoundary("morpheme") },
  retag: { keys: ["Shift+Y"], screens, run: enter(EDITOR_FIELDS.morpheme) },
  memo: { keys: ["Shift+M"], screens, run: enter(EDITOR_FIELDS.memo) },
  done: { keys: ["X"], screens, run: toggleDone },
} as const satisfies Commands;
