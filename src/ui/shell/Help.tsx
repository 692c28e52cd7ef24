import { Fragment } from "react";
import type { Command } from "../../state/commands/command.ts";
import { useHelp } from "../../state/commands/shell.ts";
import { COMMANDS, type CommandName } from "../../state/commands.ts";
import { useRoute } from "../../state/navigation.ts";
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
        <section>
          <h3>{text.help.keys}</h3>
          <dl>
            {commands.map(([name, { keys }]) => (
              <Fragment key={name}>
                <dt>
                  <Keys keys={keys} />
                </dt>
                <dd>{text.commands[name]}</dd>
              </Fragment>
            ))}
          </dl>
        </section>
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
