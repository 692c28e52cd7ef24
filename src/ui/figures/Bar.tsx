import { scaleLinear } from "d3-scale";
import "./figures.css";

interface Props {
  /** Its sign is the side that it grows to. */
  readonly value: number;
  readonly largest: number;
  readonly label: string;
  readonly owner?: string;
}

/** A bar either side of an axis, with its figure on the other side. */
export function Bar({ value, largest, label, owner = "" }: Props) {
  const width = scaleLinear([0, largest || 1], [0, 50])(Math.abs(value));
  return (
    <span className="bar" data-role={owner} data-side={value < 0 ? "left" : "right"}>
      <span className="bar-fill" style={{ width: `${width}%` }} />
      <span className="bar-label numeral">{label}</span>
    </span>
  );
}
