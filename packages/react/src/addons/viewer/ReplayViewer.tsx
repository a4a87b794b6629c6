import { useMemo, useSyncExternalStore, type CSSProperties, type ReactElement } from 'react';
import { TetrisProvider, TetrisRoot, useTetrisMessages, type TetrisProviderProps } from '../../core.ts';
import { findReplay, type Result } from '../../engine.ts';
import { Caption } from './Caption.tsx';
import { Player } from './Player.tsx';
import { loadTimeline, type Timeline } from './timeline.ts';
import { VIEWER_WORDS, type ViewerWord } from './words.ts';

/** The props of `ReplayViewer`. */
export interface ReplayViewerProps extends Pick<
  TetrisProviderProps,
  'locale' | 'theme' | 'messages' | 'patterns'
> {
  /** A replay, or a link or a message that holds one. A bad one is explained in place of the board. */
  replay: string;
  /**
   * Starts playing once it has loaded. It does not take focus.
   * @default false
   */
  autoPlay?: boolean;
  /** Goes to the root element. */
  className?: string;
  /** Goes to the root element. */
  style?: CSSProperties;
}

interface ScreenProps {
  loaded: Result<Timeline>;
  autoPlay: boolean;
  className: string | undefined;
  style: CSSProperties | undefined;
}

const NOTICE: CSSProperties = { display: 'grid', gap: 8, maxWidth: 480, margin: 'auto', padding: 20 };

const subscribeToNothing = () => (): void => {};

function Screen({ loaded, autoPlay, ...props }: ScreenProps): ReactElement {
  const { t } = useTetrisMessages(VIEWER_WORDS);
  // A strict CSP forbids `style` in server markup, so the server gives the words and the browser the layout.
  const inBrowser = useSyncExternalStore(
    subscribeToNothing,
    () => true,
    () => false,
  );
  const root = { ...props, 'aria-label': t('replay.title') };
  if (loaded.ok && inBrowser) return <Player {...root} timeline={loaded.value} autoPlay={autoPlay} />;

  return (
    <TetrisRoot {...root}>
      {loaded.ok ? (
        <div className="kostky-tile">
          <Caption timeline={loaded.value} />
        </div>
      ) : (
        <div className="kostky-tile" role="alert" style={inBrowser ? NOTICE : undefined}>
          <div className="kostky-result">{t('replay.refused')}</div>
          <div>{t(`replay.${loaded.reason}` as ViewerWord)}</div>
        </div>
      )}
    </TetrisRoot>
  );
}

/** Plays a replay, with pause, steps, seeking and speeds. It stands alone, with a game of its own. */
export function ReplayViewer(props: ReplayViewerProps): ReactElement {
  const { replay, autoPlay = false, className, style, ...settings } = props;
  const loaded = useMemo(() => loadTimeline(findReplay(replay)), [replay]);

  return (
    <TetrisProvider {...settings} {...(loaded.ok && loaded.value.options)} keyScope="none">
      <Screen loaded={loaded} autoPlay={autoPlay} className={className} style={style} />
    </TetrisProvider>
  );
}
