import type { ReactElement, ReactNode } from 'react';
import { TetrisProvider, TetrisRoot, type TetrisProviderProps } from '../../../core.ts';
import { guardAddons } from '../../../core/components/AddonBoundary.tsx';
import { classNames } from '../../../core/components/part.ts';
import type { RootProps } from '../../../core/components/ScreenFrame.tsx';
import { useCoachWords } from './use-words.ts';

/** What a part that stands alone takes as `<Tetris>` does. As an add-on, it has the game's. */
export interface PanelProps
  extends
    RootProps,
    Pick<
      TetrisProviderProps,
      'locale' | 'messages' | 'theme' | 'patterns' | 'skin' | 'keys' | 'handling' | 'onError'
    > {
  /** Add-ons, such as `<Saves game={false}>` for the player's own keys and look. */
  children?: ReactNode;
}

interface Content {
  title: 'review.title' | 'progress.title';
  content: ReactNode;
}

function Root({ title, content, id, className, style, children }: PanelProps & Content): ReactElement {
  const { t } = useCoachWords();
  return (
    <TetrisRoot
      {...{ id, style }}
      className={classNames('kostky-coach-panel', className)}
      aria-label={t(title)}
    >
      {content}
      <div className="kostky-row">{guardAddons(children)}</div>
    </TetrisRoot>
  );
}

/** Gives `content` words, a theme and a clock, with no game on show. */
export function Panel(props: PanelProps & Content): ReactElement {
  const { title, content, id, className, style, children, ...settings } = props;
  return (
    <TetrisProvider {...settings} keyScope="none">
      <Root {...{ title, content, id, className, style, children }} />
    </TetrisProvider>
  );
}
