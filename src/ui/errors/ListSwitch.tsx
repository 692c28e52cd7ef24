import type { Corpus } from "../../state/corpora/corpora.ts";
import { hasAnnotation } from "../../state/corpora/corpora.ts";
import { showList } from "../../state/errors/filters.ts";
import { LISTS } from "../../state/route/fields/errors.ts";
import { useRoute } from "../../state/route/navigation.ts";
import { annotatorOf } from "../../state/runs/run-list.ts";
import { Switch } from "../controls/Switch.tsx";
import { useText } from "../text/useText.ts";

/** Between a run's errors and the arguments of one annotation. It offers only what the corpus has. */
export function ListSwitch({ corpus }: { readonly corpus: Corpus }) {
  const text = useText();
  const chosen = useRoute((route) => annotatorOf(corpus, route)) ?? "errors";
  const has = { errors: corpus.annotated, model: true, annotation: hasAnnotation(corpus) };
  const choices = LISTS.filter((list) => has[list] || list === chosen);
  if (choices.length === 1) return null;
  return (
    <Switch label={text.usage.list} choices={choices} names={text.usage.lists} chosen={chosen} onChoose={showList} />
  );
}
