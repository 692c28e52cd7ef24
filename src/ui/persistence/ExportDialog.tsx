import { useEffect, useRef } from "react";
import { targetText } from "../../core/document/relation.ts";
import type { Corpus } from "../../state/corpora/corpora.ts";
import {
  closeExport,
  downloadFiles,
  type Export,
  exportAsPatch,
  useExport,
  useExporting,
} from "../../state/corpora/exporting.ts";
import { Dialog } from "../controls/Dialog.tsx";
import type { Catalogue } from "../text/catalogue.ts";
import { useText } from "../text/useText.ts";
import { AnswersExport } from "./AnswersExport.tsx";

const MOST_LISTED = 200;

export function ExportDialog({ corpus }: { readonly corpus: Corpus }) {
  const text = useText();
  const { prepared, failure } = useExport(corpus);
  return (
    <Dialog title={text.exporting.title(corpus.name)} closeLabel={text.close} onClose={closeExport}>
      <div className="persistence">
        {failure && (
          <p className="caution" role="alert">
            {failure}
          </p>
        )}
        {prepared && <Choices corpus={corpus} prepared={prepared} />}
        {!prepared && !failure && <p className="muted">{text.exporting.writing}</p>}
        <AnswersExport corpus={corpus} />
      </div>
    </Dialog>
  );
}

function Choices({ corpus, prepared }: { readonly corpus: Corpus; readonly prepared: Export }) {
  const text = useText();
  const { files, changed, drafts, patchBeside } = prepared;
  const { isUnchanged } = useExporting();
  const losses = [...new Set(prepared.losses.map((loss) => lossText(loss, text)))];
  const isPartial = changed.length > 0 && changed.length < files;
  const buttons = useRef<HTMLDivElement>(null);
  useEffect(() => buttons.current?.querySelector("button")?.focus(), []);
  return (
    <>
      <p>
        <strong>{text.exporting.changed(changed.length, files)}</strong> {text.exporting.note}
      </p>
      <Lines lines={changed} />
      {drafts > 0 && <p className="losses">{text.exporting.drafts(drafts)}</p>}
      {losses.length > 0 && (
        <section className="losses" aria-label={text.exporting.losses}>
          <h3>{text.exporting.losses}</h3>
          <Lines lines={losses} />
          <p>{text.exporting.lossesNote}</p>
        </section>
      )}
      <div ref={buttons} className="button-row">
        {isPartial && (
          <button type="button" className="button" onClick={() => downloadFiles(corpus, "changed")}>
            {text.exporting.downloadChanged(changed.length)}
          </button>
        )}
        <button type="button" className="button" onClick={() => downloadFiles(corpus, "all")}>
          {text.exporting.downloadAll(files)}
        </button>
        {changed.length > 0 && (
          <button type="button" className="button" onClick={() => exportAsPatch(corpus)}>
            {text.exporting.downloadPatch}
          </button>
        )}
      </div>
      {changed.length > 0 && (
        <p className="muted" role="status">
          {isUnchanged ? text.review.unchanged : text.exporting.patchNote(patchBeside)}
        </p>
      )}
    </>
  );
}

function Lines({ lines }: { readonly lines: readonly string[] }) {
  const text = useText();
  return (
    <ul className="export-notes">
      {lines.slice(0, MOST_LISTED).map((line) => (
        <li key={line}>{line}</li>
      ))}
      {lines.length > MOST_LISTED && <li>{text.exporting.more(lines.length - MOST_LISTED)}</li>}
    </ul>
  );
}

function lossText(loss: Export["losses"][number], { exporting: { lost } }: Catalogue): string {
  if (loss.kind === "format") return loss.format === "conllu" ? lost.conllu : lost.cabocha;
  if (loss.kind === "encoding") return `${loss.document}: ${lost.encoding(loss.characters.join(" "))}`;
  if (loss.kind === "layout") return `${loss.document}: ${lost.layout}`;
  const place = `${loss.document} ${loss.words}`;
  if (loss.kind !== "relation") return `${place}: ${lost[loss.kind]}`;
  const { mode, label, target } = loss.relation;
  return `${place}: ${lost.relation([mode, label, targetText(target)].filter(Boolean).join(" "))}`;
}
