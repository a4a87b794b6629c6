import {
  Children,
  forwardRef,
  useImperativeHandle,
  type CSSProperties,
  type ForwardedRef,
  type ReactNode,
} from 'react';
import { checkOneOf } from '../dom/errors.ts';
import { useTetrisControls } from '../hooks/hooks.ts';
import type { TetrisControls } from '../store/types.ts';
import { AddonBoundary } from './AddonBoundary.tsx';
import { ArenaLayout } from './ArenaLayout.tsx';
import { CompactLayout } from './CompactLayout.tsx';
import { FullLayout } from './FullLayout.tsx';
import { withClass, type Layout } from './part.ts';
import { TetrisProvider, type TetrisProviderProps } from './TetrisProvider.tsx';
import { TetrisRoot } from './TetrisRoot.tsx';

const LAYOUTS = { full: FullLayout, compact: CompactLayout, arena: ArenaLayout };

/** The provider's props, and those of the arrangement. */
export interface TetrisProps extends TetrisProviderProps {
  /**
   * Two panels, one small card, or a board that fills its parent.
   * @default 'full'
   */
  layout?: Layout | 'arena';
  /** Shown above the board, or beside it in a wide arena. */
  header?: ReactNode;
  /** Goes to the root element. */
  id?: string;
  /** Goes to the root element. */
  className?: string;
  /** Goes to the root element. */
  style?: CSSProperties;
  /** Add-ons, such as `<Sound />`, or any component that uses the hooks. */
  children?: ReactNode;
}

function Handle({ handle }: { handle: ForwardedRef<TetrisControls> }): null {
  const controls = useTetrisControls();
  useImperativeHandle(handle, () => controls, [controls]);
  return null;
}

/** The whole game. Its `ref` holds the same controls as `useTetrisControls`. */
export const Tetris = forwardRef<TetrisControls, TetrisProps>(function Tetris(
  { layout: given = 'full', header, id, className, style, children, ...props },
  ref,
) {
  const layout = checkOneOf('layout', given, Object.keys(LAYOUTS)) ? given : 'full';
  const Arrangement = LAYOUTS[layout];
  const addons = Children.map(children, (child) => <AddonBoundary>{child}</AddonBoundary>);

  return (
    <TetrisProvider {...props}>
      <Handle handle={ref} />
      <TetrisRoot {...withClass('kostky-game', { id, className, style })} data-layout={layout}>
        <div className="kostky-frame">
          <Arrangement header={header} addons={addons} />
        </div>
      </TetrisRoot>
    </TetrisProvider>
  );
});
