import { Icon } from "./Icon.tsx";

interface Props {
  /** The rows on screen, the place of the first from 0, and the length of the whole list. */
  readonly page: { readonly rows: readonly unknown[]; readonly first: number; readonly matches: number };
  readonly names: { readonly previous: string; readonly next: string; rows(from: number, to: number): string };
  onStep(direction: 1 | -1): void;
}

/** Goes under a list, if that has more than one page. */
export function Pager({ page: { rows, first, matches }, names, onStep }: Props) {
  if (matches <= rows.length) return null;
  const end = first + rows.length;
  return (
    <footer className="muted numeral">
      {names.rows(first + 1, end)}
      <button
        type="button"
        className="quiet-button"
        aria-label={names.previous}
        disabled={first === 0}
        onClick={() => onStep(-1)}
      >
        <Icon name="previous" />
      </button>
      <button
        type="button"
        className="quiet-button"
        aria-label={names.next}
        disabled={end === matches}
        onClick={() => onStep(1)}
      >
        <Icon name="next" />
      </button>
    </footer>
  );
}
