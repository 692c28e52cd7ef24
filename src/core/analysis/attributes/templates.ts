import { templatesOf } from "../../learning/templates.ts";

// A template's first attribute gives its group in the inspector.

/** `pair.type` is the one attribute that the exophors and "none" have, so these templates carry their scores. */
const FOR_EVERY_ANSWER = templatesOf(`
  pair.type
  predicate.lemma predicate.voice pair.type
  predicate.lemma predicate.wordClass predicate.place pair.type
  predicate.wordClass predicate.voice predicate.place pair.type
  predicate.overt predicate.wordClass predicate.voice pair.type
  predicate.overt predicate.lemma pair.type
  predicate.overt predicate.place predicate.wordClass pair.type
  predicate.auxiliaries pair.type
  predicate.ending predicate.wordClass pair.type
  predicate.category predicate.wordClass predicate.place pair.type
  predicate.headClass predicate.wordClass predicate.ending pair.type
  predicate.headLemma predicate.wordClass pair.type
  predicate.headCategory predicate.wordClass predicate.place pair.type
  predicate.honorific predicate.mood pair.type
  predicate.sentenceMood predicate.wordClass predicate.place pair.type
  predicate.sentenceEnd predicate.wordClass pair.type
  predicate.mainVerb predicate.wordClass pair.type
  predicate.isPolite predicate.definesTerm predicate.wordClass pair.type
  predicate.isPolite predicate.lemma pair.type
  predicate.topic predicate.sentence predicate.place pair.type
  predicate.isQuoted predicate.wordClass pair.type
  filling.overt predicate.wordClass pair.type
  filling.rate predicate.wordClass filling.overt pair.type
  filling.people predicate.wordClass pair.type`);

const FOR_PHRASES = templatesOf(`
  candidate.joint pair.type
  candidate.particle pair.type predicate.wordClass predicate.voice
  candidate.particle pair.type predicate.overt
  candidate.particle pair.type predicate.lemma
  candidate.particle pair.type candidate.category
  candidate.particle pair.type candidate.lemma
  candidate.particle candidate.headEnding pair.type
  candidate.particle candidate.headVerb pair.sentences
  candidate.lemma
  candidate.lemma pair.type
  candidate.lemma predicate.lemma
  candidate.tag pair.type candidate.place
  candidate.category predicate.lemma predicate.voice
  candidate.category pair.type predicate.wordClass
  candidate.category predicate.category predicate.wordClass
  candidate.isAnimate predicate.voice predicate.wordClass pair.type
  candidate.pronoun predicate.honorific predicate.sentenceMood
  candidate.wordClass candidate.place pair.type predicate.wordClass
  candidate.opens candidate.particle pair.sentences predicate.topic
  candidate.opens candidate.particle predicate.place predicate.wordClass
  candidate.opens candidate.place predicate.definesTerm pair.type
  candidate.isQuoted pair.type candidate.place
  pair.path candidate.particle predicate.wordClass
  pair.path candidate.particle predicate.ending
  pair.path candidate.particle candidate.headEnding
  pair.path candidate.particle predicate.overt
  pair.path candidate.place predicate.place pair.type
  pair.path candidate.particle predicate.headLemma
  pair.phrases candidate.particle pair.type predicate.wordClass
  pair.predicates pair.isInterrupted candidate.particle pair.type
  pair.sentences candidate.joint
  pair.conjunct predicate.voice
  pair.quotation pair.type
  pair.isAnchor predicate.wordClass
  pair.sameCategory pair.type predicate.wordClass
  pair.salienceSlot pair.sentences
  pair.salienceSlot pair.type predicate.place predicate.wordClass
  pair.salienceRank pair.type
  candidate.repeats pair.type
  filling.overt candidate.particle pair.type
  filling.fit
  filling.fit pair.type predicate.wordClass
  filling.categoryShare pair.type
  filling.people candidate.isAnimate`);

/** Features A to E, each on its own and by the candidate's type. */
const DISCOURSE = [
  "chainLength",
  "used",
  ...["coref", "reference", "general"].flatMap((measure) =>
    ["Max", "Min", "Mean"].map((statistic) => measure + statistic),
  ),
].flatMap((name) => [[`recall.${name}`], [`recall.${name}`, "pair.type"]]);

const SHARING = templatesOf(`
  recall.own pair.type
  recall.above predicate.ending predicate.wordClass
  recall.above predicate.headLemma
  recall.above pair.type predicate.voice
  recall.below pair.type predicate.wordClass
  recall.below predicate.lemma
  recall.previous pair.type predicate.wordClass
  recall.next pair.type predicate.wordClass
  recall.lastMain pair.type predicate.topic predicate.place`);

/** The paper's future work (its section 6). A copula gets its own copy of the weights that matter most. */
const FUTURE_WORK = templatesOf(`
  predicate.isCopula candidate.particle pair.type predicate.place
  predicate.isCopula candidate.opens candidate.place pair.sentences
  predicate.isCopula pair.salienceSlot pair.type
  predicate.isCopula pair.path candidate.particle
  predicate.isCopula pair.sameCategory candidate.particle
  predicate.copula candidate.category
  predicate.copula pair.type
  predicate.lightVerbNoun pair.type
  predicate.lightVerbNoun candidate.category
  predicate.lightVerb pair.path candidate.particle
  predicate.lightVerb pair.type
  filling.lightVerbFit
  filling.lightVerbPeople candidate.isAnimate
  recall.lightVerbMax
  predicate.sense pair.type
  predicate.sense candidate.category
  filling.senseFit
  filling.sensePeople candidate.isAnimate
  recall.senseMax`);

export const TEMPLATES = [...FOR_EVERY_ANSWER, ...FOR_PHRASES, ...DISCOURSE, ...SHARING, ...FUTURE_WORK];

export const RIVAL_TEMPLATES = templatesOf("rivals.arc, rivals.particles, rivals.arc rivals.particles");
