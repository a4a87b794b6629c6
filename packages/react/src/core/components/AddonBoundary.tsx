import { Children, Component, type ReactElement, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { isDevelopment } from '../dom/errors.ts';
import { useGameView } from '../hooks/context.ts';

interface CatcherProps {
  onError: (error: unknown) => void;
  children?: ReactNode;
}

/** One of our own errors, about a prop or a missing parent, which a developer should see at once. */
const isMisuse = (error: unknown): boolean =>
  isDevelopment() && error instanceof Error && error.message.startsWith('kostky: ');

class Catcher extends Component<CatcherProps, { caught?: [error: unknown] }> {
  override state: { caught?: [error: unknown] } = {};

  static getDerivedStateFromError(error: unknown): { caught: [error: unknown] } {
    return { caught: [error] };
  }

  override componentDidCatch(error: unknown): void {
    this.props.onError(error);
  }

  override render(): ReactNode {
    const { caught } = this.state;
    if (caught && isMisuse(caught[0])) throw caught[0];
    return caught ? null : this.props.children;
  }
}

/**
 * Keeps an error in its children from the game and the page: they are removed, and the provider's `onError` gets the error.
 * `<Tetris>` puts one around each of its children.
 */
export function AddonBoundary({ children }: { children?: ReactNode }): ReactElement {
  return <Catcher onError={useGameView('<AddonBoundary>').reportError}>{children}</Catcher>;
}

/** Gives each child a boundary of its own. */
export const guardAddons = (children: ReactNode): ReactNode =>
  Children.map(children, (child) => <AddonBoundary>{child}</AddonBoundary>);

/** What add-ons have put into one place of the game. */
export function AddonNodes({ list }: { list: 'overlayNodes' | 'figureNodes' | 'resultNodes' }): ReactNode {
  const nodes = useStore(useGameView().store.slow, (state) => state[list]);
  return nodes.map(({ key, node }) => <AddonBoundary key={key}>{node}</AddonBoundary>);
}
