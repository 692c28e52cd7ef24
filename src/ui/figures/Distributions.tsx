import { max } from "d3-array";
import "./figures.css";

interface Props {
  readonly positions: readonly [string, string];
  readonly nouns: readonly { readonly noun: string; readonly shares: readonly [number, number] }[];
  readonly nounHeading: string;
}

/** Two argument positions' nouns, back to back on one scale. */
export function Distributions({ positions, nouns, nounHeading }: Props) {
  const largest = max(nouns.flatMap(({ shares }) => shares)) || 1;
  const cell = (share: number) => (
    <td>
      <span className="share">
        <span className="share-fill" style={{ width: `${(62 * share) / largest}%` }} />
        <span className="muted numeral">{share === 0 ? "–" : `${(100 * share).toFixed(1)}%`}</span>
      </span>
    </td>
  );
  return (
    <table className="distributions">
      <thead>
        <tr>
          <th lang="ja">{positions[0]}</th>
          <th className="muted">{nounHeading}</th>
          <th lang="ja">{positions[1]}</th>
        </tr>
      </thead>
      <tbody>
        {nouns.map(({ noun, shares }) => (
          <tr key={noun}>
            {cell(shares[0])}
            <th scope="row" lang="ja" className="clipped">
              {noun}
            </th>
            {cell(shares[1])}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
