import type { LoadedReplay, Playback } from '@kostky/runtime';
import { useMemo, type ReactElement } from 'react';
import { useStore } from 'zustand';
import { Board, Feats, HoldPreview, NextPreview, useTetrisMessages, type PartProps } from '../../core.ts';
import { classNames } from '../../core/components/part.ts';
import { ScreenFrame } from '../../core/components/ScreenFrame.tsx';
import { useGameView } from '../../core/hooks/context.ts';
import type { Outcome, Setup } from '../../engine.ts';
import { ranksByTime, kindOf } from '../../shared/game/game-kind.ts';
import { useEffects } from '../effects/Effects.tsx';
import { Caption } from './Caption.tsx';
import { Controls } from './Controls.tsx';
import { Figures } from './Figures.tsx';
import { handleKey } from './keys.ts';
import { readNotes, type ReplayNote } from './notes.ts';
import { PlayFromHere } from './PlayFromHere.tsx';
import { usePlayback } from './use-playback.ts';
import { VIEWER_WORDS } from './words.ts';

function Ending({ playback, outcome }: { playback: Playback; outcome: Outcome | null }): ReactElement {
  const { t } = useTetrisMessages(VIEWER_WORDS);
  const ended = useStore(playback.store, (state) => state.ended);
  const title = t(outcome === 'goal' ? 'goalTitle' : outcome ? 'overTitle' : 'replay.unfinished');
  return (
    <div role="status" className="kostky-viewer-end">
      {ended && <div className="kostky-ending">{title}</div>}
    </div>
  );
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
  caption: string | undefined;
  fromPiece: number | undefined;
  fromMs: number;
  notes: readonly ReplayNote[] | undefined;
  autoPlay: boolean;
  onPlayFromHere: ((setup: Setup) => void) | undefined;
}

/** The board and the controls of a good replay. */
export function Player({
  timeline,
  assisted,
  caption,
  fromPiece,
  fromMs,
  notes,
  autoPlay,
  onPlayFromHere,
  children,
  ...props
}: PlayerProps): ReactElement {
  const playback = usePlayback(
    useMemo(() => [timeline], [timeline]),
    autoPlay,
    { fromPiece, fromMs },
  );
  const { outcome, elapsedMs } = timeline.end.state;
  const goodNotes = useMemo(() => readNotes(notes ?? [], elapsedMs), [notes, elapsedMs]);
  const { rules } = useGameView();
  useEffects();

  return (
    <ScreenFrame {...props} layout="arena" tabIndex={0} onKeyDown={(event) => handleKey(event, playback)}>
      <div className="kostky-viewer">
        <Caption {...{ timeline, assisted, caption }}>
          {onPlayFromHere && <PlayFromHere onPlay={onPlayFromHere} />}
        </Caption>
        <div className="kostky-pit">
          <div className={classNames('kostky-playfield', rules.hiddenRows && 'kostky-tall')}>
            <HoldPreview variant="arena" />
            <Feats variant="arena" />
            <Board variant="arena" />
            <NextPreview variant="arena" />
            <Figures byTime={ranksByTime(kindOf(timeline.options))} />
            <Ending playback={playback} outcome={outcome} />
          </div>
        </div>
        <Controls playback={playback} totalMs={elapsedMs} notes={goodNotes} />
        <KeyHints />
        <div className="kostky-row kostky-viewer-addons">{children}</div>
      </div>
    </ScreenFrame>
  );
}
