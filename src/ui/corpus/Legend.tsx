import { usePreferences } from "../../state/app/preferences.ts";
import { isView, useShown } from "../../state/document/view.ts";
import { Chip } from "../controls/Chip.tsx";
import { useText } from "../text/useText.ts";
import "./legend.css";

const OWNERS = ["gold", "model", "agreed"] as const;
const SIGNS = { zero: "φガ", distance: "↑2", errors: "✕ − +" } as const;

/** Says what the screen shows, and what its marks mean. It stays as it was left. */
export function Legend() {
  const { legend, roles } = useText();
  const isOpen = usePreferences((preferences) => preferences.legend);
  const shown = useShown();
  if (!isView(shown) || shown.mode !== "inspect" || !shown.docIndex.overlay.annotated) return null;
  return (
    <details
      className="marks-legend"
      open={isOpen}
      onToggle={({ currentTarget }) => usePreferences.setState({ legend: currentTarget.open })}
    >
      <summary>{legend.title}</summary>
      <p>{legend.lead}</p>
      <ul>
        {OWNERS.map((owner) => (
          <li key={owner}>
            <Chip owner={owner}>{roles[owner]}</Chip> {legend[owner]}
          </li>
        ))}
        {(Object.keys(SIGNS) as (keyof typeof SIGNS)[]).map((name) => (
          <li key={name}>
            <Chip>{SIGNS[name]}</Chip> {legend[name]}
          </li>
        ))}
      </ul>
    </details>
  );
}
