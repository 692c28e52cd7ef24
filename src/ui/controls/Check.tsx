import type { ReactNode } from "react";

interface Props {
  readonly checked: boolean;
  readonly children: ReactNode;
  readonly note?: string;
  onChange(checked: boolean): void;
}

export function Check({ checked, children, note, onChange }: Props) {
  return (
    <label className="check">
      <input type="checkbox" checked={checked} onChange={({ target }) => onChange(target.checked)} />
      <span>{children}</span>
      {note && <span className="muted">{note}</span>}
    </label>
  );
}
