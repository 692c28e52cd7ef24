import type { ReactNode } from "react";
import { Dialog as Frame, Heading, Modal, ModalOverlay } from "react-aria-components";
import { Icon } from "./Icon.tsx";

interface Props {
  readonly title: string;
  readonly closeLabel: string;
  readonly children: ReactNode;
  onClose(): void;
}

export function Dialog({ title, closeLabel, children, onClose }: Props) {
  return (
    <ModalOverlay className="scrim" isOpen isDismissable onOpenChange={onClose}>
      <Modal>
        <Frame className="dialog">
          <header>
            <Heading slot="title">{title}</Heading>
            <button type="button" className="quiet-button" aria-label={closeLabel} onClick={onClose}>
              <Icon name="close" />
            </button>
          </header>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and so must take the keyboard. */}
          <div className="dialog-body" tabIndex={0}>
            {children}
          </div>
        </Frame>
      </Modal>
    </ModalOverlay>
  );
}
