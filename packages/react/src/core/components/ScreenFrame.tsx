import type { CSSProperties, ReactElement } from 'react';
import { withClass, type Layout, type PartProps } from './part.ts';
import { TetrisRoot } from './TetrisRoot.tsx';

export interface RootProps {
  /** Goes to the root element. */
  id?: string;
  /** Goes to the root element. */
  className?: string;
  /** Goes to the root element. */
  style?: CSSProperties;
}

/** The root of a whole screen. Its parts size themselves by the frame inside it. */
export function ScreenFrame({
  layout,
  children,
  ...props
}: PartProps & { layout: Layout | 'arena' }): ReactElement {
  return (
    <TetrisRoot {...withClass('kostky-game', props)} data-layout={layout}>
      <div className="kostky-frame">{children}</div>
    </TetrisRoot>
  );
}
