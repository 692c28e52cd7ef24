import { useEffect, useState } from "react";

const CONFIRM_MS = 1800;

interface Props {
  readonly className: string;
  readonly name: string;
  readonly outcomes: { readonly copied: string; readonly refused: string };
  text(): string;
}

/** `outcome` says for a moment how the last copy went. */
export function useCopying() {
  const [outcome, setOutcome] = useState<keyof Props["outcomes"]>();
  useEffect(() => {
    const timer = outcome && setTimeout(() => setOutcome(undefined), CONFIRM_MS);
    return () => clearTimeout(timer);
  }, [outcome]);

  async function copy(text: string) {
    try {
      await navigator.clipboard.writeText(text);
      setOutcome("copied");
    } catch {
      setOutcome("refused");
    }
  }
  return { outcome, copy };
}

export function CopyButton({ className, name, outcomes, text }: Props) {
  const { outcome, copy } = useCopying();
  return (
    <button type="button" className={className} aria-live="polite" onClick={() => copy(text())}>
      {outcome ? outcomes[outcome] : name}
    </button>
  );
}
