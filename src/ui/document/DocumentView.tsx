import type { View } from "../../state/document/view.ts";
import { marksOf } from "./marks.ts";
import { Prose } from "./Prose.tsx";
import { SalienceCard } from "./SalienceCard.tsx";
import { SentenceCard } from "./SentenceCard.tsx";
import "./document.css";

export function DocumentView({ view }: { readonly view: View }) {
  const marks = marksOf(view);
  return (
    <>
      <Prose view={view} marks={marks} />
      <SentenceCard view={view} marks={marks} />
      {view.mode === "inspect" && view.inspection !== "imported" && <SalienceCard view={view} marks={marks} />}
    </>
  );
}
