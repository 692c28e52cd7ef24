import type { ReactNode } from "react";

interface Props {
  readonly closeLabel: string;
  readonly children: ReactNode;
  onClose(): void;
}

/** A banner that tells of a failure, and stays until it is closed. */
export function Alert({ closeLabel, children, onClose }: Props) {
  return (
    <div className="banner" role="alert">
      <p>{children}</p>
      <button type="button" className="button" onClick={onClose}>
        {closeLabel}
      </button>
    </div>
  );
}
