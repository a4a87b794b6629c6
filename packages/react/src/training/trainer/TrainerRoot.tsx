import { Children, type CSSProperties, type ReactElement, type ReactNode } from 'react';
import { AddonBoundary, TetrisProvider, TetrisRoot, type TetrisProviderProps } from '../../core.ts';
import { OPTIONS } from './position.ts';

/** What a puzzle and a drill take as `<Tetris>` does. */
export interface TrainerProps extends Pick<
  TetrisProviderProps,
  | 'locale'
  | 'messages'
  | 'theme'
  | 'ghost'
  | 'patterns'
  | 'skin'
  | 'keyScope'
  | 'keys'
  | 'handling'
  | 'captureEscape'
  | 'onError'
> {
  /**
   * Names the player's progress in the browser.
   * @default 'kostky'
   */
  storageKey?: string;
  /** Goes to the root element. */
  id?: string;
  /** Goes to the root element. */
  className?: string;
  /** Goes to the root element. */
  style?: CSSProperties;
  /** Add-ons, such as `<Sound />`. */
  children?: ReactNode;
}

/** An arena whose parts are those of `screen`, with the add-ons after them. */
export function TrainerRoot(props: Omit<TrainerProps, 'storageKey'> & { screen: ReactNode }): ReactElement {
  const { id, className = '', style, screen, children, ...settings } = props;
  return (
    <TetrisProvider {...settings} {...OPTIONS}>
      <TetrisRoot id={id} className={`kostky-game ${className}`.trim()} style={style} data-layout="arena">
        <div className="kostky-frame">
          <div className="kostky-arena kostky-trainer">
            {screen}
            <div className="kostky-row kostky-tools">
              {Children.map(children, (child) => (
                <AddonBoundary>{child}</AddonBoundary>
              ))}
            </div>
          </div>
        </div>
      </TetrisRoot>
    </TetrisProvider>
  );
}
