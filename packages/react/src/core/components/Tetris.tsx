import {
  forwardRef,
  useImperativeHandle,
  type CSSProperties,
  type ForwardedRef,
  type ReactNode,
} from 'react';
import { checkOneOf } from '../store/check-props.ts';
import { useScene } from '../store/context.ts';
import type { TetrisControls } from '../store/types.ts';
import { CompactLayout } from './CompactLayout.tsx';
import { FullLayout } from './FullLayout.tsx';
import { withClass, type Layout } from './part.ts';
import { TetrisProvider, type TetrisProviderProps } from './TetrisProvider.tsx';
import { TetrisRoot } from './TetrisRoot.tsx';

declare const process: { env: { NODE_ENV?: string } };

/** The provider's props, and those of the arrangement. */
export interface TetrisProps extends TetrisProviderProps {
  /**
   * Two panels, or one small card.
   * @default 'full'
   */
  layout?: Layout;
  /** Shown above the board. */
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
  const { controls } = useScene().store;
  useImperativeHandle(handle, () => controls, [controls]);
  return null;
}

/** The whole game. Its `ref` holds the same controls as `useTetrisControls`. */
export const Tetris = forwardRef<TetrisControls, TetrisProps>(
  ({ layout = 'full', header, id, className, style, children, ...props }, ref) => {
    if (process.env.NODE_ENV !== 'production') checkOneOf('layout', layout, ['full', 'compact']);
    const Arrangement = layout === 'compact' ? CompactLayout : FullLayout;

    return (
      <TetrisProvider {...props}>
        <Handle handle={ref} />
        <TetrisRoot {...withClass('kostky-game', { id, className, style })} data-layout={layout}>
          <div className="kostky-frame">
            <Arrangement header={header} addons={children} />
          </div>
        </TetrisRoot>
      </TetrisProvider>
    );
  },
);
