import { useState } from "react";
import { useSettings } from "../../state/app/settings.ts";
import { deleteFilter, replaceFilter, saveFilter } from "../../state/errors/filters.ts";
import { Dialog } from "../controls/Dialog.tsx";
import { Menu } from "../controls/Menu.tsx";
import { useText } from "../text/useText.ts";

export function SavedFilters() {
  const text = useText();
  const saved = useSettings("filter");
  const [open, setOpen] = useState(false);
  const items = [
    ...saved.map(({ name, value }) => ({ name, run: () => replaceFilter(value) })),
    { name: text.errors.manageFilters, run: () => setOpen(true) },
  ];
  function save(form: FormData) {
    saveFilter(String(form.get("name")).trim());
    setOpen(false);
  }
  return (
    <>
      <Menu items={items}>{text.errors.saved}</Menu>
      {open && (
        <Dialog title={text.errors.saved} closeLabel={text.close} onClose={() => setOpen(false)}>
          <form className="kept" action={save}>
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
              {text.errors.save}
            </button>
          </form>
          <ul>
            {saved.map(({ name }) => (
              <li key={name} className="kept">
                <span className="clipped">{name}</span>
                <button type="button" className="button" onClick={() => deleteFilter(name)}>
                  {text.errors.delete}
                </button>
              </li>
            ))}
          </ul>
        </Dialog>
      )}
    </>
  );
}
