import { loadReplay, type LoadedReplay } from '@kostky/runtime';
import {
  forwardRef,
  useEffect,
  useImperativeHandle,
  useMemo,
  useRef,
  type ReactElement,
  type ReactNode,
} from 'react';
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
import { HandleContext, type ReplayViewerHandle } from './handle.ts';
import { momentInLink } from './moment-mark.ts';
import type { ReplayNote } from './notes.ts';
import { Player } from './Player.tsx';
import { VIEWER_WORDS, type ViewerWord } from './words.ts';

/** The props of `ReplayViewer`. */
export interface ReplayViewerProps
  extends RootProps, Pick<TetrisProviderProps, 'locale' | 'theme' | 'messages' | 'patterns' | 'skin'> {
  /**
   * A replay, or a link or a message that contains one. With `&t=1:15` after it, the viewer opens at that moment.
   * A bad one is explained in place of the board.
   */
  replay: string;
  /** Each shows from its moment until the next, for at most eight seconds of the game, and marks the seek bar. */
  notes?: readonly ReplayNote[];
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
  'id' | 'className' | 'style' | 'children' | 'caption' | 'notes' | 'fromPiece' | 'onPlayFromHere'
> {
  loaded: Result<LoadedReplay>;
  assisted: boolean;
  fromMs: number;
  autoPlay: boolean;
  autoFocus: boolean;
}

function Screen({
  loaded,
  assisted,
  autoPlay,
  autoFocus,
  caption,
  notes,
  fromPiece,
  fromMs,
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
        {...{ assisted, caption, notes, fromPiece, fromMs, autoPlay, onPlayFromHere }}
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
export const ReplayViewer = forwardRef<ReplayViewerHandle, ReplayViewerProps>(
  function ReplayViewer(props, ref) {
    const {
      replay,
      assisted,
      caption,
      notes,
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
    const fromMs = useMemo(() => (loaded.ok ? momentInLink(replay) : 0), [loaded, replay]);
    const playback = useRef<ReplayViewerHandle>(null);

    // One object for the viewer's whole life, whichever replay it has.
    useImperativeHandle(
      ref,
      () => ({
        play: () => playback.current?.play(),
        pause: () => playback.current?.pause(),
        seek: (ms) => playback.current?.seek(ms),
      }),
      [],
    );

    return (
      <TetrisProvider {...settings} {...(loaded.ok && loaded.value.options)} keyScope="none">
        <HandleContext.Provider value={playback}>
          <Screen
            assisted={assisted ?? isMarked}
            {...{
              loaded,
              caption,
              notes,
              fromPiece,
              fromMs,
              autoPlay,
              autoFocus,
              onPlayFromHere,
              id,
              className,
              style,
              children,
            }}
          />
        </HandleContext.Provider>
      </TetrisProvider>
    );
  },
);
