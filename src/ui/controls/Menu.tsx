import type { ReactNode } from "react";
import { Button, Menu as List, MenuItem, MenuTrigger, Popover } from "react-aria-components";
import { Icon } from "./Icon.tsx";

interface Item {
  readonly name: string;
  readonly note?: string;
  readonly chosen?: boolean;
  run(): void;
}

interface Props {
  readonly children: ReactNode;
  /** Needed only if the button shows no words, or too few. */
  readonly label?: string;
  readonly quiet?: boolean;
  readonly items: readonly Item[];
}

export function Menu({ children, label, quiet, items }: Props) {
  return (
    <MenuTrigger>
      <Button className={quiet ? "quiet-button" : "button"} aria-label={label}>
        {children}
        <Icon name="down" />
      </Button>
      <Popover placement="bottom end" offset={4}>
        <List className="menu">
          {items.map(({ name, note, chosen, run }) => (
            <MenuItem key={name} className="menu-item" textValue={name} onAction={run}>
              {chosen && <Icon name="check" />}
              <span>{name}</span>
              {note && <span className="muted">{note}</span>}
            </MenuItem>
          ))}
        </List>
      </Popover>
    </MenuTrigger>
  );
}
