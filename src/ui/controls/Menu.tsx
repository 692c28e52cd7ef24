import type { ReactNode } from "react";
import { Button, Menu as List, MenuItem, MenuTrigger, Popover } from "react-aria-components";
import { Icon } from "./Icon.tsx";

interface Item {
  readonly name: string;
  readonly note?: string;
  /** Set at the end of its line. */
  readonly figure?: string;
  readonly chosen?: boolean;
  run(): void;
}

interface Props {
  readonly children: ReactNode;
  /** Needed only if the button shows no words, or too few. */
  readonly label?: string;
  readonly quiet?: boolean;
  readonly id?: string;
  readonly items: readonly Item[];
  /** Stands in the list while it has no items. */
  readonly empty?: string;
  onOpen?(): void;
}

export function Menu({ children, label, quiet, id, items, empty, onOpen }: Props) {
  return (
    <MenuTrigger onOpenChange={(open) => open && onOpen?.()}>
      <Button id={id} className={quiet ? "quiet-button" : "button"} aria-label={label}>
        {children}
        <Icon name="down" />
      </Button>
      <Popover placement="bottom end" offset={4}>
        <List className="menu" renderEmptyState={() => <p className="muted menu-empty">{empty}</p>}>
          {items.map(({ name, note, figure, chosen, run }) => (
            <MenuItem key={name} className="menu-item" textValue={name} onAction={run}>
              {chosen && <Icon name="check" />}
              <span>{name}</span>
              {figure && <small className="muted numeral">{figure}</small>}
              {note && <span className="muted">{note}</span>}
            </MenuItem>
          ))}
        </List>
      </Popover>
    </MenuTrigger>
  );
}
