import { type FormEvent, useState } from "react";
import type { Filter } from "../../core/evaluation/filter.ts";
import { refine } from "../../state/errors/filters.ts";
import { Dialog } from "../controls/Dialog.tsx";
import { Menu } from "../controls/Menu.tsx";
import { useText } from "../text/useText.ts";

const SIZES = ["20", "50", "100", "200"];

/** Draws some of the rows at random, and the same ones each time. */
export function SampleMenu({ filter: { sample, seed = "1" } }: { readonly filter: Filter }) {
  const text = useText();
  const words = text.errors.sample;
  const [isAsking, setAsking] = useState(false);
  const items = [
    { name: words.all, chosen: sample === undefined, run: () => refine({ sample: undefined, seed: undefined }) },
    ...SIZES.map((size) => ({ name: words.of(size), chosen: size === sample, run: () => refine({ sample: size }) })),
    { name: words.other, run: () => setAsking(true) },
  ];
  function draw(event: FormEvent<HTMLFormElement>) {
    event.preventDefault();
    const numberIn = (name: string) => String(Number(new FormData(event.currentTarget).get(name)));
    refine({ sample: numberIn("size"), seed: numberIn("seed") });
    setAsking(false);
  }
  return (
    <>
      <Menu items={items}>
        {words.title} {sample && <strong>{words.drawn(sample, seed)}</strong>}
      </Menu>
      {isAsking && (
        <Dialog title={words.title} closeLabel={text.close} onClose={() => setAsking(false)}>
          <p className="muted">{words.note}</p>
          <form className="kept" onSubmit={draw}>
            <label>
              {words.size} <input name="size" type="number" min={1} required defaultValue={sample ?? 100} autoFocus />
            </label>
            <label>
              {words.seed} <input name="seed" type="number" min={0} required defaultValue={seed} />
            </label>
            <button type="submit" className="button">
              {words.draw}
            </button>
          </form>
        </Dialog>
      )}
    </>
  );
}
