import { useEffect, useMemo, useRef, type ReactElement } from 'react';
import { useStore } from 'zustand';
import {
  Board,
  HoldPreview,
  NextPreview,
  TetrisRoot,
  useTetrisAddon,
  useTetrisMessages,
  type PartProps,
} from '../../core.ts';
import type { Outcome, Setup } from '../../engine.ts';
import { Caption } from './Caption.tsx';
import { Controls } from './Controls.tsx';
import { Figures } from './Figures.tsx';
import { handleKey } from './keys.ts';
import { createPlayback, type Playback } from './playback.ts';
import { PlayFromHere } from './PlayFromHere.tsx';
import type { Timeline } from './timeline.ts';
import { VIEWER_WORDS } from './words.ts';

function Ending({ playback, outcome }: { playback: Playback; outcome: Outcome | null }): ReactElement {
  const { t } = useTetrisMessages(VIEWER_WORDS);
  const ended = useStore(playback.store, (state) => state.ended);
  const title = t(outcome === 'goal' ? 'goalTitle' : outcome ? 'overTitle' : 'replay.unfinished');
  return <div role="status">{ended && <div className="kostky-ending">{title}</div>}</div>;
}

function KeyHints(): ReactElement {
  const { t, formatKey } = useTetrisMessages(VIEWER_WORDS);
  const hints = [
    [t('replay.play'), 'Space'],
    [t('replay.piece'), 'ArrowLeft', 'ArrowRight'],
    [t('replay.speed'), 'ArrowDown', 'ArrowUp'],
  ];
  return (
    <div className="kostky-row kostky-minor kostky-viewer-keys">
      {hints.map(([label, ...keys]) => (
        <span key={keys[0]} className="kostky-note kostky-inline">
          <span>{label}</span>
          {keys.map((key) => (
            <kbd key={key} className="kostky-key" translate="no">
              {formatKey(key)}
            </kbd>
          ))}
        </span>
      ))}
    </div>
  );
}

interface PlayerProps extends PartProps {
  timeline: Timeline;
  assisted: boolean;
  autoPlay: boolean;
  onPlayFromHere: ((setup: Setup) => void) | undefined;
}

/** The board and the controls of a good replay. */
export function Player({
  timeline,
  assisted,
  autoPlay,
  onPlayFromHere,
  children,
  ...props
}: PlayerProps): ReactElement {
  const addon = useTetrisAddon();
  const playback = useMemo(() => createPlayback(addon, timeline), [addon, timeline]);
  const autoPlayed = useRef<Playback>(undefined);
  const { outcome, elapsedMs } = timeline.end.state;

  useEffect(() => playback.mount(), [playback]);
  useEffect(() => {
    if (autoPlay && autoPlayed.current !== playback) playback.play();
    autoPlayed.current = autoPlay ? playback : undefined;
  }, [playback, autoPlay]);

  return (
    <TetrisRoot {...props} tabIndex={0} onKeyDown={(event) => handleKey(event, playback)}>
      <div className="kostky-viewer">
        <div className="kostky-viewer-card">
          <Caption timeline={timeline} assisted={assisted}>
            {onPlayFromHere && <PlayFromHere onPlay={onPlayFromHere} />}
          </Caption>
          <div className="kostky-viewer-board">
            <Board>
              <Ending playback={playback} outcome={outcome} />
            </Board>
          </div>
          <Figures />
          <div className="kostky-viewer-previews">
            <HoldPreview />
            <NextPreview />
          </div>
          <Controls playback={playback} totalMs={elapsedMs} />
          <KeyHints />
        </div>
      </div>
      {children}
    </TetrisRoot>
  );
}
