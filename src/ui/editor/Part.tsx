import type { ReactNode } from "react";
import { Keys } from "../controls/Keys.tsx";

interface Props {
  readonly title: string;
  readonly keys: readonly string[];
  readonly children: ReactNode;
}

/** A section of the editor, headed by the keys that lead to it. */
export function Part({ title, keys, children }: Props) {
  return (
    <section className="editor-part" aria-label={title} data-edits>
      <header className="panel-head">
        <h3>{title}</h3>
        <Keys keys={keys} />
      </header>
      {children}
    </section>
  );
}
