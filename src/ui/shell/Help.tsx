import { Fragment } from "react";
import { type Command, capsOf } from "../../state/commands/command.ts";
import { editingCommands } from "../../state/commands/editing.ts";
import { useHelp } from "../../state/commands/shell.ts";
import { COMMANDS, type CommandName } from "../../state/commands/table.ts";
import { useRoute } from "../../state/route/navigation.ts";
import { Dialog } from "../controls/Dialog.tsx";
import { Keys } from "../controls/Keys.tsx";
import { useText } from "../text/useText.ts";

export function Help() {
  const text = useText();
  const screen = useRoute((route) => route.screen);
  if (!useHelp(({ open }) => open)) return null;
  const commands = (Object.entries(COMMANDS) as [CommandName, Command][]).filter(([, { screens }]) =>
    screens.includes(screen),
  );
  return (
    <Dialog title={text.commands.help} closeLabel={text.close} onClose={() => useHelp.setState({ open: false })}>
      <div className="help">
        <KeyList title={text.help.keys} commands={commands.filter(([name]) => !(name in editingCommands))} />
        <KeyList title={text.editor.keys} commands={commands.filter(([name]) => name in editingCommands)} />
        <section>
          <h3>{text.help.terms}</h3>
          <dl>
            {Object.values(text.help.glossary).map(([term, gloss]) => (
              <Fragment key={term}>
                <dt>{term}</dt>
                <dd>{gloss}</dd>
              </Fragment>
            ))}
          </dl>
        </section>
      </div>
    </Dialog>
  );
}

function KeyList({
  title,
  commands,
}: {
  readonly title: string;
  readonly commands: readonly [CommandName, Command][];
}) {
  const text = useText();
  if (commands.length === 0) return null;
  return (
    <section>
      <h3>{title}</h3>
      <dl>
        {commands.map(([name, command]) => (
          <Fragment key={name}>
            <dt>
              <Keys keys={capsOf(command)} />
            </dt>
            <dd>{text.commands[name]}</dd>
          </Fragment>
        ))}
      </dl>
    </section>
  );
}
