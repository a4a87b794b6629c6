import { forwardRef, useImperativeHandle, type ForwardedRef, type ReactNode } from 'react';
import { checkOneOf } from '../dom/errors.ts';
import { useTetrisControls } from '../hooks/hooks.ts';
import type { TetrisControls } from '../store/types.ts';
import { guardAddons } from './AddonBoundary.tsx';
import { ArenaLayout } from './ArenaLayout.tsx';
import { CompactLayout } from './CompactLayout.tsx';
import { FullLayout } from './FullLayout.tsx';
import type { Layout } from './part.ts';
import { ScreenFrame, type RootProps } from './ScreenFrame.tsx';
import { TetrisProvider, type TetrisProviderProps } from './TetrisProvider.tsx';

const LAYOUTS = { full: FullLayout, compact: CompactLayout, arena: ArenaLayout };

/** The provider's props, and those of the layout. */
export interface TetrisProps extends TetrisProviderProps, RootProps {
  /**
   * Two panels, one small card, or a board that fills its parent.
   * @default 'full'
   */
  layout?: Layout | 'arena';
  /** Shown above the board, or beside it in a wide arena. */
  header?: ReactNode;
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
  const LayoutView = LAYOUTS[layout];

  return (
    <TetrisProvider {...props}>
      <Handle handle={ref} />
      <ScreenFrame {...{ layout, id, className, style }}>
        <LayoutView header={header} addons={guardAddons(children)} />
      </ScreenFrame>
    </TetrisProvider>
  );
});
