import ipadicNotice from "kuromoji/NOTICE.md?raw";
import { useText } from "../text/useText.ts";
import { type Credit, SOURCES } from "./sources.ts";
import "./credits.css";

export function CreditsScreen() {
  const text = useText();
  const { lead, sections, method, labels, sample, notice } = text.credits;
  return (
    <main className="credits">
      <article>
        <h2>{text.shell.screens.credits}</h2>
        <p>{lead}</p>
        <h3>{sections.method}</h3>
        <p>{method}</p>
        <h3>{sections.corpora}</h3>
        <Sources sources={SOURCES.corpora} />
        <p>{labels}</p>
        <p>{sample}</p>
        <h3>{sections.encoder}</h3>
        <Sources sources={SOURCES.encoder} />
        <h3>{sections.dictionaries}</h3>
        <Sources sources={SOURCES.dictionaries} />
        <details>
          <summary>{notice}</summary>
          <pre lang="en">{ipadicNotice}</pre>
        </details>
        <h3>{sections.text}</h3>
        <Sources sources={SOURCES.text} />
      </article>
    </main>
  );
}

function Sources({ sources }: { readonly sources: readonly Credit[] }) {
  const { credits, language } = useText();
  return (
    <table>
      <thead>
        <tr>
          {credits.columns.map((column) => (
            <th key={column} className="muted">
              {column}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {sources.map(({ name, repository, makers, terms }) => (
          <tr key={name}>
            <td>
              {repository ? (
                <a href={`https://github.com/${repository}`} rel="noreferrer">
                  {name}
                </a>
              ) : (
                name
              )}
            </td>
            <td>{makers[language]}</td>
            <td>{typeof terms === "string" ? terms : terms[language]}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
