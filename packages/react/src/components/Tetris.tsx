import {
  forwardRef,
  useImperativeHandle,
  type CSSProperties,
  type ForwardedRef,
  type ReactNode,
} from 'react';
import { checkOneOf } from '../store/check-props.ts';
import { useTetrisControls } from '../store/hooks.ts';
import type { TetrisControls } from '../store/types.ts';
import { CompactLayout } from './CompactLayout.tsx';
import { Frame } from './Frame.tsx';
import { FullLayout } from './FullLayout.tsx';
import { withClass, type Layout } from './part.ts';
import { TetrisProvider, type TetrisProviderProps } from './TetrisProvider.tsx';
import { TetrisRoot } from './TetrisRoot.tsx';

export interface TetrisProps extends TetrisProviderProps {
  /**
   * Two panels, or one small card.
   * @default 'full'
   */
  layout?: Layout;
  /** Shown above the board. */
  header?: ReactNode;
  /** Goes to the root element. */
  className?: string;
  /** Goes to the root element. */
  style?: CSSProperties;
  /** Add-ons, such as `<Sound />`, or any component that uses the hooks. */
  children?: ReactNode;
}

const LAYOUTS = { full: FullLayout, compact: CompactLayout };

function Handle({ handle }: { handle: ForwardedRef<TetrisControls> }): null {
  const controls = useTetrisControls();
  useImperativeHandle(handle, () => controls, [controls]);
  return null;
}

/** The whole game. Its `ref` holds the same controls as `useTetrisControls`. */
export const Tetris = forwardRef<TetrisControls, TetrisProps>(function Tetris(
  { layout = 'full', header, className, style, children, ...props },
  ref,
) {
  checkOneOf('layout', layout, Object.keys(LAYOUTS));
  const Arrangement = LAYOUTS[layout];

  return (
    <TetrisProvider {...props}>
      <Handle handle={ref} />
      <TetrisRoot {...withClass('kostky-game', { className, style })} data-layout={layout}>
        <Frame>
          <Arrangement header={header} addons={children} />
        </Frame>
      </TetrisRoot>
    </TetrisProvider>
  );
});
