import { defaultRangeExtractor, useVirtualizer } from "@tanstack/react-virtual";
import { sort } from "d3-array";
import { Fragment, type MouseEvent, memo, useEffect, useRef } from "react";
import { isError } from "../../core/evaluation/compare.ts";
import { lineOf, type Piece } from "../../core/evaluation/concordance.ts";
import { SORT_NAMES } from "../../core/evaluation/filter.ts";
import type { Argument, Attempt, Finding } from "../../core/evaluation/findings.ts";
import { openRow, sortBy } from "../../state/errors/concordance.ts";
import type { Report } from "../../state/errors/report.ts";
import { useRoute } from "../../state/route/navigation.ts";
import { selectRow, stepPage } from "../../state/route/paging.ts";
import { Chip } from "../controls/Chip.tsx";
import { Icon } from "../controls/Icon.tsx";
import { Pager } from "../controls/Pager.tsx";
import { useText } from "../text/useText.ts";
import "../controls/lines.css";
import "./concordance.css";

const COLUMNS = [
  "context",
  "predicate",
  "gold",
  "answer",
  "other",
  "cause",
  "margin",
  "confidence",
  "phenomena",
  "tags",
] as const;
const USAGE_COLUMNS = ["context", "predicate", "argument", "type", "distance", "speaker", "confidence"] as const;
const ROW_HEIGHT = 34;
const SIGNS = { wrong: "✕", missed: "−", spurious: "+", correct: "✓", excused: "" };

/** The slots that pass the filter, lined up on their predicates. */
export function Concordance({ report }: { readonly report: Report }) {
  const text = useText();
  const present = useRoute((route) => route.row);
  const { rows, first, matches, query, hasStages, hasConfidence, hasSpeakers } = report;
  const paired = query.subject.against !== undefined;
  const has: Record<string, boolean> = {
    other: paired,
    cause: hasStages,
    margin: hasStages,
    confidence: hasConfidence,
    speaker: hasSpeakers,
  };
  const columns = (report.annotator ? USAGE_COLUMNS : COLUMNS).filter((name) => has[name] ?? true);
  const pane = useRef<HTMLDivElement>(null);
  const place = (present ?? first) - first;
  const virtual = useVirtualizer({
    count: rows.length,
    getScrollElement: () => pane.current,
    estimateSize: () => ROW_HEIGHT,
    overscan: 2,
    // The present row is always drawn: it takes the focus, which brings it into view.
    rangeExtractor: (range) => sort(new Set([...defaultRangeExtractor(range), ...(rows[place] ? [place] : [])])),
  });
  const drawn = virtual.getVirtualItems();
  const listing = JSON.stringify([query.filter, query.sort, query.descending, first]);
  useEffect(() => {
    if (listing && !pane.current?.querySelector('[aria-current="true"]')) pane.current?.scrollTo(0, 0);
  }, [listing]);

  function heading(name: (typeof columns)[number]) {
    const key = SORT_NAMES.find((each) => each === name);
    const order = key && key === query.sort ? (query.descending ? "descending" : "ascending") : undefined;
    return (
      <th key={name} className={`column-${name}`} aria-sort={order}>
        {key ? (
          <button type="button" onClick={() => sortBy(key)}>
            {text.errors.columns[name]}
            {order && <Icon name={query.descending ? "down" : "up"} />}
          </button>
        ) : (
          text.errors.columns[name]
        )}
      </th>
    );
  }
  return (
    <section className="lines concordance" data-paired={paired} aria-label={text.errors.list}>
      <div ref={pane} className="lines-pane">
        <table aria-rowcount={matches + 1}>
          <thead>
            <tr aria-rowindex={1}>{columns.map(heading)}</tr>
          </thead>
          <tbody>
            {drawn.map(({ index, start }, i) => (
              <Fragment key={first + index}>
                <Gap height={start - (drawn[i - 1]?.end ?? 0)} />
                <Row
                  row={first + index}
                  finding={rows[index]}
                  hasStages={hasStages}
                  hasConfidence={hasConfidence}
                  hasSpeakers={hasSpeakers}
                  present={first + index === present}
                  tabStop={index === place}
                />
              </Fragment>
            ))}
            <Gap height={virtual.getTotalSize() - (drawn.at(-1)?.end ?? 0)} />
          </tbody>
        </table>
        {matches === 0 && <p className="muted waiting">{text.errors.noMatch}</p>}
      </div>
      <Pager page={report} names={text.errors} onStep={stepPage} />
    </section>
  );
}

/** Stands for the rows that are out of sight. */
const Gap = ({ height }: { readonly height: number }) => height > 0 && <tr aria-hidden style={{ height }} />;

interface RowProps {
  readonly row: number;
  readonly finding: Finding;
  readonly hasStages: boolean;
  readonly hasConfidence: boolean;
  readonly hasSpeakers: boolean;
  readonly present: boolean;
  readonly tabStop: boolean;
}

const takeFocus = (button: HTMLElement | null) => button?.focus();

const Row = memo(({ row, finding, present, tabStop, ...has }: RowProps) => {
  const { before, predicate, after } = lineOf(finding);
  const isZero = (finding.gold ?? finding.answer)?.type !== "INTRA_D" && finding.case !== "=";
  function click({ target }: MouseEvent) {
    if (target instanceof Element && target.closest(".column-tags")) selectRow(row);
    else if (getSelection()?.isCollapsed) openRow(row);
  }
  return (
    <tr aria-rowindex={row + 2} aria-current={present} onClick={click}>
      <td lang="ja">
        <div className="before">
          <Pieces pieces={before} />
        </div>
      </td>
      <td lang="ja">
        <button
          type="button"
          ref={present ? takeFocus : undefined}
          tabIndex={tabStop ? 0 : -1}
          title={finding.sentence.id}
        >
          <small data-zero={isZero}>
            {isZero && "φ"}
            {finding.case}
          </small>{" "}
          <strong>{predicate}</strong>
        </button>
        <Pieces pieces={after} />
      </td>
      {finding.slot ? <UsageCells finding={finding} {...has} /> : <ErrorCells finding={finding} {...has} />}
    </tr>
  );
});

type CellProps = Pick<RowProps, "finding" | "hasStages" | "hasConfidence" | "hasSpeakers">;

const Confidence = ({ finding: { confidence } }: Pick<RowProps, "finding">) => (
  <td className="muted numeral column-confidence">{confidence !== undefined && `${Math.round(100 * confidence)}%`}</td>
);

function UsageCells({ finding, hasSpeakers, hasConfidence }: CellProps) {
  const { gold, answer, distance, slot } = finding;
  return (
    <>
      <td>
        <ArgumentChip argument={gold ?? answer} owner={gold ? "gold" : "model"} />
      </td>
      <td className="remark">{slot?.argument?.type}</td>
      <td className="muted numeral">{distance}</td>
      {hasSpeakers && <td lang="ja">{slot?.speaker}</td>}
      {hasConfidence && <Confidence finding={finding} />}
    </>
  );
}

function ErrorCells({ finding, hasStages, hasConfidence }: CellProps) {
  const text = useText();
  const { gold, other, cause, margin, phenomena, tags = [], note } = finding;
  const constructions = phenomena.map((name) => text.errors.phenomena[name][0]).join(", ");
  return (
    <>
      <td>
        <ArgumentChip argument={gold ?? other?.gold} owner="gold" />
      </td>
      <Answer attempt={finding} />
      {other && <Answer attempt={other} />}
      {hasStages && (
        <>
          <td className="remark" title={cause && text.errors.causes[cause][1]}>
            {cause && text.errors.causes[cause][0]}
          </td>
          <td className="muted numeral">{margin?.toFixed(2)}</td>
        </>
      )}
      {hasConfidence && <Confidence finding={finding} />}
      <td className="muted column-phenomena" title={constructions}>
        {constructions}
      </td>
      <td className="remark column-tags" title={[...tags, note].filter(Boolean).join("\n")}>
        {tags.join(", ")} {note && <span className="muted">✎ {note}</span>}
      </td>
    </>
  );
}

function Pieces({ pieces }: { readonly pieces: readonly Piece[] }) {
  return (
    <span>
      {[...pieces.entries()].map(([place, { text, role }]) => (
        <span key={place} data-role={role === "answer" ? "model" : role}>
          {text}
        </span>
      ))}
    </span>
  );
}

function Answer({ attempt: { answer, outcome } }: { readonly attempt: Attempt }) {
  const text = useText();
  return (
    <td>
      <span className="sign" data-error={isError(outcome)} role="img" aria-label={text.outcomes[outcome]}>
        {SIGNS[outcome]}
      </span>
      <ArgumentChip argument={answer} owner={isError(outcome) ? "model" : "agreed"} />
    </td>
  );
}

function ArgumentChip({ argument, owner }: { readonly argument?: Argument; readonly owner: string }) {
  const text = useText();
  if (!argument) return <span className="muted">{text.errors.values.none}</span>;
  return (
    <Chip owner={owner}>
      <span lang="ja" className="clipped" title={`${argument.name} (${argument.type})`}>
        {argument.name}
      </span>
    </Chip>
  );
}
