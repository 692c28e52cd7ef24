interface Props<Choice extends string> {
  readonly label: string;
  readonly choices: readonly Choice[];
  readonly chosen: Choice | undefined;
  readonly names?: Readonly<Record<Choice, string>>;
  onChoose(choice: NoInfer<Choice>): void;
}

/** A few choices side by side. They are plain buttons, which leave the arrow keys to the document. */
export function Switch<Choice extends string>({ label, choices, chosen, names, onChoose }: Props<Choice>) {
  return (
    <fieldset className="switch" aria-label={label}>
      {choices.map((choice) => (
        <button key={choice} type="button" aria-pressed={choice === chosen} onClick={() => onChoose(choice)}>
          {names?.[choice] ?? choice}
        </button>
      ))}
    </fieldset>
  );
}
