import { useRoute } from "../../state/route/navigation.ts";
import { type Example, exampleFor, examplesOf, PHENOMENA, textOf } from "../../state/try/examples.ts";
import { Menu } from "../controls/Menu.tsx";
import { useText } from "../text/useText.ts";

interface Props {
  onChoose(example: Example): void;
}

const usePresentExample = () => useRoute((route) => exampleFor(textOf(route)));

export function GalleryMenu({ onChoose }: Props) {
  const { gallery } = useText();
  const present = usePresentExample();
  const items = PHENOMENA.map((phenomenon) => ({
    name: gallery.phenomena[phenomenon][0],
    chosen: phenomenon === present?.phenomenon,
    run: () => onChoose(examplesOf(phenomenon)[0]),
  }));
  return <Menu items={items}>{gallery.menu}</Menu>;
}

/** What the example shows, and the sentences that it is paired with. */
export function MinimalPair({ onChoose }: Props) {
  const { gallery } = useText();
  const present = usePresentExample();
  if (!present) return null;
  const [name, explanation] = gallery.phenomena[present.phenomenon];
  const examples = examplesOf(present.phenomenon);
  return (
    <section className="minimal-pair" aria-label={gallery.title}>
      <p>
        <strong>{name}</strong> {explanation}
      </p>
      {examples.length > 1 &&
        examples.map((example) => (
          <button
            key={example.text}
            type="button"
            lang="ja"
            aria-pressed={example === present}
            onClick={() => onChoose(example)}
          >
            {example.text}
          </button>
        ))}
    </section>
  );
}
