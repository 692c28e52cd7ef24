import type { Point } from "../../core/analysis/model/provenance.ts";
import { Curve } from "../figures/Curve.tsx";
import { figure } from "../text/numbers.ts";
import { useText } from "../text/useText.ts";

export function LearningCurve({ points }: { readonly points: readonly Point[] }) {
  const { modelList } = useText();
  if (points.length === 0) return null;
  const inWords = points.map(({ documents, all }) => modelList.point(documents, figure(all))).join(", ");
  return (
    <figure>
      <figcaption className="muted">{modelList.curve}</figcaption>
      <Curve points={points} names={modelList.curveNames} label={`${modelList.curve}: ${inWords}`} />
    </figure>
  );
}
