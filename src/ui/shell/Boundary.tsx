import { Component, type ReactNode } from "react";
import { messageOf } from "../../core/errors.ts";
import { Notice } from "../controls/Notice.tsx";
import type { Catalogue } from "../text/catalogue.ts";

interface Props {
  readonly text: Catalogue;
  readonly children: ReactNode;
}

/** Keeps a fault in one screen from blanking the page, and the open files with it. */
export class Boundary extends Component<Props, { failure?: string }> {
  override state: { failure?: string } = {};

  static getDerivedStateFromError = (error: unknown) => ({ failure: messageOf(error) });

  override render() {
    const { text, children } = this.props;
    if (this.state.failure === undefined) return children;
    return (
      <Notice
        failed
        title={text.shell.crashed}
        action={{ name: text.retry, run: () => this.setState({ failure: undefined }) }}
      >
        <p>{this.state.failure}</p>
      </Notice>
    );
  }
}
