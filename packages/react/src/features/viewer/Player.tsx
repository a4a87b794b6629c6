import type { LoadedReplay, Playback } from '@kostky/runtime';
import { useMemo, type ReactElement } from 'react';
import { useStore } from 'zustand';
import {
  Board,
  HoldPreview,
  NextPreview,
  TetrisRoot,
  useTetrisMessages,
  type PartProps,
} from '../../core.ts';
import type { Outcome, Setup } from '../../engine.ts';
import { Caption } from './Caption.tsx';
import { Controls } from './Controls.tsx';
import { Figures } from './Figures.tsx';
import { handleKey } from './keys.ts';
import { PlayFromHere } from './PlayFromHere.tsx';
import { usePlayback } from './use-playback.ts';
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
  timeline: LoadedReplay;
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
  const playback = usePlayback(
    useMemo(() => [timeline], [timeline]),
    autoPlay,
  );
  const { outcome, elapsedMs } = timeline.end.state;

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
