import { HISTORIES, type HistoryKind } from "../../core/analysis/model/recipe.ts";
import { useJob } from "../../state/models/job.ts";
import { amend, useRoute } from "../../state/route/navigation.ts";
import { Switch } from "../controls/Switch.tsx";
import { useText } from "../text/useText.ts";
import "./fields.css";

/** A list as the address writes it, with one name put in or taken out. */
export const listWith = (names: readonly string[], name: string, isIn: boolean) =>
  [...names.filter((each) => each !== name), ...(isIn ? [name] : [])].join();

export function HistoryField({ history, note }: { readonly history: HistoryKind; readonly note: string }) {
  const text = useText();
  return (
    <div className="labelled">
      {text.models.history}
      <Switch
        label={text.models.history}
        choices={HISTORIES}
        names={text.models.histories}
        chosen={history}
        onChoose={(choice) => amend({ history: choice })}
      />
      <p className="muted">{note}</p>
    </div>
  );
}

export function SeedField() {
  const text = useText();
  const seed = useRoute((route) => route.seed);
  return (
    <label className="labelled">
      {text.models.seed}
      <input
        className="seed numeral"
        inputMode="numeric"
        maxLength={9}
        value={seed}
        onChange={({ target }) => amend({ seed: Number(target.value.normalize("NFKC").replace(/\D/g, "")) })}
      />
    </label>
  );
}

interface StartProps {
  readonly name: string;
  readonly isReady: boolean;
  /** Why the job cannot be done. */
  readonly obstacle?: string;
}

export function StartButton({ name, isReady, obstacle }: StartProps) {
  const text = useText();
  const busy = useJob(({ job }) => job !== undefined);
  return (
    <footer>
      <p className={obstacle ? "caution" : "muted"} role="status">
        {obstacle ?? (busy && text.job.busy)}
      </p>
      <button type="submit" className="button primary" disabled={!isReady || busy || obstacle !== undefined}>
        {name}
      </button>
    </footer>
  );
}
