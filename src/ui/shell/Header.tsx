import { isShipped } from "../../core/resources.ts";
import { THEMES, usePreferences } from "../../state/app/preferences.ts";
import { reanalyse } from "../../state/commands/shell.ts";
import { COMMANDS } from "../../state/commands/table.ts";
import { corpusOf, fileOf, openCorpora, showCorpus } from "../../state/corpora/corpora.ts";
import { listStored, openStoredCorpora, useStored } from "../../state/corpora/stored.ts";
import { useJob } from "../../state/models/job.ts";
import { modelIds, nameOfModel, useStoredModels } from "../../state/models/stored.ts";
import { PARSES, SAMPLE } from "../../state/route/fields/corpus.ts";
import { useRoute } from "../../state/route/navigation.ts";
import { CORPUS_SCREENS } from "../../state/route/screens.ts";
import { useBestModel } from "../../state/try/upgrade.ts";
import { Icon } from "../controls/Icon.tsx";
import { Menu } from "../controls/Menu.tsx";
import { OpenButtons } from "../opening/OpenButtons.tsx";
import { Alarms } from "../persistence/Alarms.tsx";
import { corpusTitle } from "../text/titles.ts";
import { useText } from "../text/useText.ts";
import { ScreenLink } from "./ScreenLink.tsx";

export function Header() {
  const text = useText();
  const screen = useRoute((route) => route.screen);
  const model = useBestModel();
  const theme = usePreferences((preferences) => preferences.theme);
  const storedModels = useStoredModels();
  const other = text.language === "en" ? "ja" : "en";
  const models = modelIds(storedModels).map((id) => ({
    name: nameOfModel(id, storedModels),
    note: isShipped(id) ? text.shell.models[id] : undefined,
    chosen: id === model,
    run: () => reanalyse({ model: id }),
  }));
  const themes = THEMES.map((name) => ({
    name: text.shell.themes[name],
    chosen: name === theme,
    run: () => usePreferences.setState({ theme: name }),
  }));
  return (
    <header className="masthead">
      <h1>
        <img src="icon.svg" alt="" width="22" height="22" />
        Darega
      </h1>
      <nav>
        <ScreenLink screen="try" />
        <ScreenLink screen="corpus" />
        <ScreenLink screen="errors" />
        <ScreenLink screen="review" />
        <ScreenLink screen="models" />
        <JobMark />
      </nav>
      <div className="settings">
        {CORPUS_SCREENS.includes(screen) && <CorpusMenus />}
        {screen !== "credits" && (
          <Menu items={models}>
            <span className="muted">{text.shell.model}</span>{" "}
            <span className="corpus-name clipped">{nameOfModel(model, storedModels)}</span>
          </Menu>
        )}
        <button
          type="button"
          className="button"
          lang={other}
          onClick={() => usePreferences.setState({ language: other })}
        >
          {text.shell.otherLanguage}
        </button>
        <Menu label={text.shell.theme} items={themes}>
          <Icon name="theme" />
        </Menu>
        <button type="button" className="button" aria-label={text.commands.help} onClick={COMMANDS.help.run}>
          ?
        </button>
      </div>
      <Alarms />
    </header>
  );
}

/** Shows on every screen that a training or an experiment is under way. */
function JobMark() {
  const job = useJob((jobs) => jobs.job);
  return job && <progress value={job.run?.after ?? job.step?.share ?? 0} aria-label={job.title} title={job.title} />;
}

function CorpusMenus() {
  const text = useText();
  const file = useRoute((route) => route.file);
  const parse = useRoute((route) => route.parse);
  const corpora = openCorpora.use();
  const { stored } = useStored();
  const files = [...new Set([SAMPLE, ...[...stored, ...corpora].map(fileOf)])].map((name) => ({
    name: corpusTitle(text, name),
    chosen: name === file,
    run: () => showCorpus(name),
  }));
  const parses = PARSES.map((name) => ({
    name: text.shell.parses[name],
    note: text.shell.parseNotes[name],
    chosen: name === parse,
    run: () => reanalyse({ parse: name }),
  }));
  return (
    <>
      <OpenButtons />
      <Menu items={[...files, { name: text.storedCorpora.manage, run: openStoredCorpora }]} onOpen={listStored}>
        <span className="corpus-name clipped">{corpusTitle(text, file)}</span>
      </Menu>
      {corpusOf(file, corpora) && (
        <Menu items={parses}>
          <span className="muted">{text.shell.parse}</span> {text.shell.parses[parse]}
        </Menu>
      )}
    </>
  );
}
