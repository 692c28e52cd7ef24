/** What `import { … } from "darega"` gives. These names are a public interface: add to them, and keep them. */
export type { Bunsetsu, Doc, Morpheme, Phrase, PhraseId, Sentence } from "../core/document/document.ts";
export type { StartFrom } from "../core/document/outline.ts";
export type { ArgumentType, Convention, Relation, Target } from "../core/document/relation.ts";
export { InputError, type Warning } from "../core/errors.ts";
export { writeKnp } from "../core/formats/knp/write.ts";
export { type ArgumentRow, listArguments } from "../core/formats/table.ts";
export { type Analyzer, loadAnalyzer } from "./analyzer.ts";
export { type ReadOptions, readDocuments } from "./read.ts";
export { type Score, type Scores, score } from "./score.ts";
