import { useState } from "react";
import { addressOf } from "../../core/evaluation/findings.ts";
import { FIELDS } from "../../state/commands/command.ts";
import type { Corpus } from "../../state/corpora/corpora.ts";
import { findingAt } from "../../state/errors/concordance.ts";
import type { Report } from "../../state/errors/report.ts";
import {
  type ErrorTag,
  retitleTag,
  setNote,
  tagTitled,
  toggleTag,
  unlistTag,
  useTags,
} from "../../state/errors/tags.ts";
import { useRoute } from "../../state/route/navigation.ts";
import { Dialog } from "../controls/Dialog.tsx";
import { Field } from "../controls/Field.tsx";
import { useText } from "../text/useText.ts";
import "./tags.css";

/** The present row's tags and note. */
export function TagBar({ corpus, report }: { readonly corpus: Corpus; readonly report: Report }) {
  const { errors } = useText();
  const listed = useTags();
  const [isEditing, setEditing] = useState(false);
  const row = useRoute((route) => route.row);
  const finding = findingAt(report, row);
  const unlisted = finding?.tags?.filter((title) => !listed.some((tag) => tag.title === title)) ?? [];
  const tags = [...listed, ...unlisted.map((name) => ({ name, title: name, key: undefined }))];
  function add(title: string) {
    const { name } = tagTitled(title);
    if (finding && !finding.tags?.includes(title)) toggleTag(corpus, finding, name);
  }
  return (
    <section className="tag-bar" aria-label={errors.breakdowns.tags}>
      {tags.map(({ name, title, key }) => (
        <button
          key={name}
          type="button"
          className="button"
          disabled={!finding}
          aria-pressed={finding?.tags?.includes(title) ?? false}
          onClick={() => finding && toggleTag(corpus, finding, name)}
        >
          {key && <kbd>{key}</kbd>} <span className="clipped">{title}</span>
        </button>
      ))}
      <Field id={FIELDS.tag} label={errors.newTag} placeholder={errors.newTag} value="" needsEnter onCommit={add} />
      {listed.length > 0 && (
        <button type="button" className="quiet-button" onClick={() => setEditing(true)}>
          {errors.editTags}
        </button>
      )}
      {finding ? (
        <Field
          key={addressOf(finding)}
          id={FIELDS.note}
          label={errors.note}
          placeholder={errors.note}
          value={finding.note ?? ""}
          onCommit={(note) => setNote(corpus, finding, note)}
        />
      ) : (
        <span className="muted">{errors.tagHint}</span>
      )}
      {isEditing && <TagsDialog tags={listed} onClose={() => setEditing(false)} />}
    </section>
  );
}

function TagsDialog({ tags, onClose }: { readonly tags: readonly ErrorTag[]; onClose(): void }) {
  const text = useText();
  return (
    <Dialog title={text.errors.breakdowns.tags} closeLabel={text.close} onClose={onClose}>
      <p className="muted">{text.errors.tagsNote}</p>
      <ul>
        {tags.map((tag) => (
          <li key={tag.name} className="kept" data-edits>
            {tag.key && <kbd>{tag.key}</kbd>}
            <Field label={text.runs.nameOf(tag.title)} value={tag.title} onCommit={(title) => retitleTag(tag, title)} />
            <button type="button" className="button" onClick={() => unlistTag(tag)}>
              {text.errors.delete}
            </button>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
