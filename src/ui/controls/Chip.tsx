import type { ReactNode } from "react";
import "./controls.css";

interface Props {
  /** A `data-role` of the theme. */
  readonly owner?: string;
  readonly label?: string;
  readonly children: ReactNode;
}

export function Chip({ owner = "", label, children }: Props) {
  return (
    <span className="chip" data-role={owner}>
      {label && <span className="chip-label">{label}</span>}
      {children}
    </span>
  );
}
