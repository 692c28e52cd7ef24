import { templatesOf } from "../../learning/templates.ts";

// A template's first attribute gives its group in the inspector.

/** `pair.type` is the one attribute that the exophors and "none" have, so these templates carry their scores. */
const FOR_EVERY_ANSWER = templatesOf(`
  pair.type
  predicate.lemma predicate.voice pair.type
  predicate.lemma predicate.wordClass predicate.place pair.type
  predicate.lastCharacter predicate.wordClass pair.type
  predicate.wordClass predicate.voice predicate.place pair.type
  predicate.tag predicate.wordClass predicate.place pair.type
  predicate.overt predicate.wordClass predicate.voice pair.type
  predicate.overt predicate.lemma pair.type
  predicate.overt predicate.place predicate.wordClass pair.type
  predicate.modifier predicate.wordClass predicate.place pair.type
  predicate.auxiliaries pair.type
  predicate.ending predicate.wordClass pair.type
  predicate.category predicate.wordClass predicate.place pair.type
  predicate.headClass predicate.wordClass predicate.ending pair.type
  predicate.headLemma predicate.wordClass pair.type
  predicate.headCategory predicate.wordClass predicate.place pair.type
  predicate.topic predicate.sentence predicate.place pair.type
  predicate.isQuoted predicate.wordClass pair.type
  slot.isOvert predicate.wordClass pair.type
  slot.rate predicate.wordClass slot.isOvert pair.type
  slot.transitivity slot.isOvert pair.type predicate.wordClass
  slot.people predicate.wordClass pair.type`);

const STYLE = templatesOf(`
  predicate.honorific predicate.mood pair.type
  predicate.sentenceMood predicate.wordClass predicate.place pair.type
  predicate.isPolite predicate.definesTerm predicate.wordClass pair.type
  predicate.isPolite predicate.lemma pair.type
  predicate.isPolite slot.people predicate.place pair.type
  predicate.register predicate.wordClass pair.type
  predicate.register predicate.mood predicate.place pair.type
  predicate.register slot.people pair.type
  predicate.definesTerm candidate.opens candidate.place pair.type
  predicate.narration predicate.lastPerson predicate.wordClass pair.type
  predicate.narration predicate.register pair.type
  predicate.lastPerson slot.people pair.type
  predicate.narration candidate.isAnimate candidate.particle pair.type
  slot.speaker predicate.wordClass slot.isOvert pair.type
  slot.informality predicate.wordClass pair.type`);

const FOR_PHRASES = templatesOf(`
  candidate.joint pair.type
  candidate.particle pair.type predicate.wordClass predicate.voice
  candidate.particle pair.type predicate.lemma
  candidate.particle pair.type candidate.category
  candidate.particle pair.type candidate.lemma
  candidate.particle candidate.headEnding pair.type
  candidate.particle candidate.headVerb pair.sentences
  candidate.lemma
  candidate.lemma pair.type
  candidate.lemma predicate.lemma
  candidate.lastCharacter pair.type predicate.wordClass
  candidate.lastCharacter predicate.lemma
  candidate.tag pair.type candidate.place
  candidate.category predicate.lemma predicate.voice
  candidate.category pair.type predicate.wordClass
  candidate.category predicate.category predicate.wordClass
  candidate.isAnimate predicate.voice predicate.wordClass pair.type
  candidate.pronoun predicate.auxiliaries
  candidate.wordClass candidate.place pair.type predicate.wordClass
  candidate.modifier pair.type candidate.place
  candidate.opens candidate.particle pair.sentences predicate.topic
  candidate.isQuoted pair.type candidate.place
  candidate.repeats pair.type
  pair.path candidate.particle predicate.wordClass
  pair.path candidate.particle predicate.ending
  pair.path candidate.particle candidate.headEnding
  pair.path candidate.particle predicate.overt
  pair.path candidate.place predicate.place pair.type
  pair.fork pair.path candidate.particle
  pair.isShielded pair.path candidate.opens
  pair.phrases candidate.particle pair.type predicate.wordClass
  pair.predicates pair.isInterrupted candidate.particle pair.type
  pair.sentences candidate.joint
  pair.conjunct predicate.voice
  pair.quotation pair.type
  pair.isAnchor predicate.wordClass
  pair.sameCategory pair.type predicate.wordClass
  pair.salienceSlot pair.sentences
  pair.salienceRank pair.type
  filling.overt candidate.particle pair.type
  filling.fit
  slot.people candidate.isAnimate
  slot.transitivity candidate.joint pair.type predicate.wordClass`);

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
  recall.lastMain pair.type predicate.topic predicate.place
  recall.own pair.type predicate.wordClass candidate.particle
  recall.above predicate.place pair.type predicate.wordClass
  recall.main pair.type predicate.wordClass predicate.place
  recall.conjunct pair.type predicate.wordClass
  recall.conjunct predicate.voice slot.isOvert
  recall.twin pair.type
  recall.nearby pair.type predicate.wordClass
  recall.nearby slot.people
  recall.others pair.type predicate.wordClass predicate.voice
  recall.others pair.type predicate.lemma`);

/** Lets a second pass, whose scores add to the first's, learn a bias for each type of answer. */
export const RECENTRING = templatesOf("pair.type predicate.wordClass");

/** The paper's future work (its section 6). A copula gets its own copy of the weights that matter most. */
const FUTURE_WORK = templatesOf(`
  predicate.isCopula candidate.opens candidate.place pair.sentences
  predicate.isCopula pair.path candidate.particle
  predicate.isCopula pair.sameCategory candidate.particle
  predicate.copula candidate.category
  predicate.copula pair.type
  predicate.lightVerbNoun pair.type
  predicate.lightVerbNoun candidate.category
  predicate.lightVerb pair.path candidate.particle
  predicate.lightVerb pair.type
  filling.lightVerbFit
  slot.lightVerbPeople candidate.isAnimate
  recall.lightVerbMax
  predicate.sense pair.type
  predicate.sense candidate.category
  filling.senseFit
  slot.sensePeople candidate.isAnimate
  recall.senseMax`);

export const TEMPLATES = [...FOR_EVERY_ANSWER, ...STYLE, ...FOR_PHRASES, ...DISCOURSE, ...SHARING, ...FUTURE_WORK];

export const RIVAL_TEMPLATES = templatesOf("rivals.arc, rivals.particles, rivals.arc rivals.particles");
