import { useEffect, useState } from "react";

const CONFIRM_MS = 1800;

interface Props {
  readonly className: string;
  readonly name: string;
  readonly outcomes: { readonly copied: string; readonly refused: string };
  text(): string;
}

export function CopyButton({ className, name, outcomes, text }: Props) {
  const [outcome, setOutcome] = useState<keyof Props["outcomes"]>();
  useEffect(() => {
    const timer = outcome && setTimeout(() => setOutcome(undefined), CONFIRM_MS);
    return () => clearTimeout(timer);
  }, [outcome]);

  async function copy() {
    try {
      await navigator.clipboard.writeText(text());
      setOutcome("copied");
    } catch {
      setOutcome("refused");
    }
  }
  return (
    <button type="button" className={className} aria-live="polite" onClick={copy}>
      {outcome ? outcomes[outcome] : name}
    </button>
  );
}
