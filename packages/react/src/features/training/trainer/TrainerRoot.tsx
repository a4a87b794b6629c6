import type { ReactElement, ReactNode } from 'react';
import { TetrisProvider } from '../../../core.ts';
import { guardAddons } from '../../../core/components/AddonBoundary.tsx';
import { ScreenFrame, type RootProps } from '../../../core/components/ScreenFrame.tsx';
import type { SharedProps } from '../../../core/components/TetrisProvider.tsx';
import { OPTIONS } from './position.ts';

/** What a puzzle and a drill take as `<Tetris>` does. */
export interface TrainerProps extends RootProps, SharedProps {
  /**
   * Names the player's progress in the browser.
   * @default 'kostky'
   */
  storageKey?: string;
  /** Add-ons, such as `<Sound />`. */
  children?: ReactNode;
}

/** An arena whose parts are those of `screen`, with the add-ons after them. */
export function TrainerRoot(props: Omit<TrainerProps, 'storageKey'> & { screen: ReactNode }): ReactElement {
  const { id, className, style, screen, children, ...settings } = props;
  return (
    <TetrisProvider {...settings} {...OPTIONS}>
      <ScreenFrame layout="arena" {...{ id, className, style }}>
        <div className="kostky-arena kostky-trainer">
          {screen}
          <div className="kostky-row kostky-tools">{guardAddons(children)}</div>
        </div>
      </ScreenFrame>
    </TetrisProvider>
  );
}
