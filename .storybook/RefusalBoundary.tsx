import { Component, type ReactNode } from 'react';

interface Props {
  /** New args give the story another go. */
  args: object;
  children: ReactNode;
}

interface State {
  args: object;
  refusal?: string;
}

const PREFIX = 'kostky: ';

/** Shows a short note in the place of a story that refuses a control's value. Storybook's own error would stay for good. */
export class RefusalBoundary extends Component<Props, State> {
  override state: State = { args: this.props.args };

  static getDerivedStateFromProps({ args }: Props, state: State): State | null {
    return args === state.args ? null : { args, refusal: undefined };
  }

  static getDerivedStateFromError(error: unknown): Partial<State> {
    return { refusal: error instanceof Error ? error.message : String(error) };
  }

  // In a production build, a game drops an add-on that refuses a prop, and throws the error from a timer.
  hearAddon = ({ error }: ErrorEvent): void => {
    if (error instanceof Error && error.message.startsWith(PREFIX)) this.setState({ refusal: error.message });
  };

  override componentDidMount(): void {
    addEventListener('error', this.hearAddon);
  }

  override componentWillUnmount(): void {
    removeEventListener('error', this.hearAddon);
  }

  override render(): ReactNode {
    const { refusal } = this.state;
    if (refusal === undefined) return this.props.children;
    return (
      <p role="status" className="story-refusal">
        <strong>The game is back once the value is good.</strong>
        {refusal.replace(PREFIX, '')}
      </p>
    );
  }
}
