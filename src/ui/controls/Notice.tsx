import type { ReactNode } from "react";

interface Props {
  readonly title: string;
  readonly failed?: boolean;
  readonly action?: { readonly name: string; run(): void };
  readonly children?: ReactNode;
}

/** Stands in for content that is empty, loading or failed. */
export function Notice({ title, failed, action, children }: Props) {
  return (
    <div className="notice" role={failed ? "alert" : undefined}>
      <h2>{title}</h2>
      {children}
      {action && (
        <button type="button" className="button" onClick={() => action.run()}>
          {action.name}
        </button>
      )}
    </div>
  );
}
