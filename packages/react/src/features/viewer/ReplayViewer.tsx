import { loadReplay, type LoadedReplay } from '@kostky/runtime';
import { useEffect, useMemo, useRef, type ReactElement, type ReactNode } from 'react';
import {
  TetrisProvider,
  TetrisRoot,
  useTetrisControls,
  useTetrisMessages,
  type TetrisProviderProps,
} from '../../core.ts';
import type { RootProps } from '../../core/components/ScreenFrame.tsx';
import { findReplay, type Result, type Setup } from '../../engine.ts';
import { hasAssistedMark } from './assisted-mark.ts';
import { Player } from './Player.tsx';
import { VIEWER_WORDS, type ViewerWord } from './words.ts';

/** The props of `ReplayViewer`. */
export interface ReplayViewerProps
  extends RootProps, Pick<TetrisProviderProps, 'locale' | 'theme' | 'messages' | 'patterns' | 'skin'> {
  /** A replay, or a link or a message that contains one. A bad one is explained in place of the board. */
  replay: string;
  /**
   * Starts playing once it has loaded. It does not take focus.
   * @default false
   */
  autoPlay?: boolean;
  /**
   * Takes focus with each replay, so that its keys work at once. For a page that is there to show the replay.
   * @default false
   */
  autoFocus?: boolean;
  /** Says that the game was assisted and is not ranked. By default, whether `replay` has `&assisted` after it. */
  assisted?: boolean;
  /** A line above the mode and the result, such as the player's name. */
  caption?: string;
  /** It begins once this many pieces have locked. @internal */
  fromPiece?: number;
  /** Adds the button „Hrát odtud“, and gets the position on show: the board, the held piece and the pieces in sight. */
  onPlayFromHere?: (setup: Setup) => void;
  /** Add-ons, such as `<Saves game={false}>` for the player's own skin, or any component that uses the hooks. */
  children?: ReactNode;
}

interface ScreenProps extends Pick<
  ReplayViewerProps,
  'id' | 'className' | 'style' | 'children' | 'caption' | 'fromPiece' | 'onPlayFromHere'
> {
  loaded: Result<LoadedReplay>;
  assisted: boolean;
  autoPlay: boolean;
  autoFocus: boolean;
}

function Screen({
  loaded,
  assisted,
  autoPlay,
  autoFocus,
  caption,
  fromPiece,
  onPlayFromHere,
  ...props
}: ScreenProps): ReactElement {
  const { t } = useTetrisMessages(VIEWER_WORDS);
  const controls = useTetrisControls();
  const focusedFor = useRef<Result<LoadedReplay>>(undefined);

  useEffect(() => {
    if (autoFocus && focusedFor.current !== loaded) controls.focus();
    focusedFor.current = loaded;
  }, [autoFocus, controls, loaded]);

  const root = { ...props, 'aria-label': t('replay.title') };
  if (loaded.ok)
    return (
      <Player
        {...root}
        timeline={loaded.value}
        {...{ assisted, caption, fromPiece, autoPlay, onPlayFromHere }}
      />
    );
  return (
    <TetrisRoot {...root}>
      <div className="kostky-tile kostky-list kostky-refusal" role="alert">
        <div className="kostky-result">{t('replay.refused')}</div>
        <div>{t(`replay.${loaded.reason}` as ViewerWord)}</div>
      </div>
    </TetrisRoot>
  );
}

/** Plays a replay, with pause, steps, seeking and speeds. It stands alone, with a game of its own. */
export function ReplayViewer(props: ReplayViewerProps): ReactElement {
  const {
    replay,
    assisted,
    caption,
    fromPiece,
    autoPlay = false,
    autoFocus = false,
    onPlayFromHere,
    id,
    className,
    style,
    children,
    ...settings
  } = props;
  const loaded = useMemo(() => loadReplay(findReplay(replay)), [replay]);
  const isMarked = useMemo(() => loaded.ok && hasAssistedMark(replay), [loaded, replay]);

  return (
    <TetrisProvider {...settings} {...(loaded.ok && loaded.value.options)} keyScope="none">
      <Screen
        assisted={assisted ?? isMarked}
        {...{
          loaded,
          caption,
          fromPiece,
          autoPlay,
          autoFocus,
          onPlayFromHere,
          id,
          className,
          style,
          children,
        }}
      />
    </TetrisProvider>
  );
}
