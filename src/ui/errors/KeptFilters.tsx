import { useState } from "react";
import { useSettings } from "../../state/app/settings.ts";
import { forgetFilter, keepFilter, replaceFilter } from "../../state/errors/filters.ts";
import { Dialog } from "../controls/Dialog.tsx";
import { Menu } from "../controls/Menu.tsx";
import { useText } from "../text/useText.ts";

export function KeptFilters() {
  const text = useText();
  const kept = useSettings("filter");
  const [open, setOpen] = useState(false);
  const items = [
    ...kept.map(({ name, value }) => ({ name, run: () => replaceFilter(value) })),
    { name: text.errors.keepTitle, run: () => setOpen(true) },
  ];
  function keep(form: FormData) {
    keepFilter(String(form.get("name")).trim());
    setOpen(false);
  }
  return (
    <>
      <Menu items={items}>{text.errors.kept}</Menu>
      {open && (
        <Dialog title={text.errors.kept} closeLabel={text.close} onClose={() => setOpen(false)}>
          <form className="kept" action={keep}>
            <input
              name="name"
              aria-label={text.errors.name}
              placeholder={text.errors.name}
              required
              pattern=".*\S.*"
              autoComplete="off"
              autoFocus
            />
            <button type="submit" className="button">
              {text.errors.keep}
            </button>
          </form>
          <ul>
            {kept.map(({ name }) => (
              <li key={name} className="kept">
                <span className="clipped">{name}</span>
                <button type="button" className="button" onClick={() => forgetFilter(name)}>
                  {text.errors.forget}
                </button>
              </li>
            ))}
          </ul>
        </Dialog>
      )}
    </>
  );
}
