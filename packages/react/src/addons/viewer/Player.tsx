import { useEffect, useMemo, useSyncExternalStore, type CSSProperties, type ReactElement } from 'react';
import {
  Board,
  HoldPreview,
  NextPreview,
  TetrisRoot,
  useTetrisAddon,
  useTetrisMessages,
  type PartProps,
} from '../../core.ts';
import type { Outcome } from '../../engine.ts';
import { Caption } from './Caption.tsx';
import { Controls } from './Controls.tsx';
import { Figures } from './Figures.tsx';
import { handleKey } from './keys.ts';
import { createPlayback } from './playback.ts';
import type { Timeline } from './timeline.ts';
import { useRoom } from './use-room.ts';
import { VIEWER_WORDS } from './words.ts';

const HEIGHT = 'clamp(300px, var(--kostky-max-height, 100svh), 550px)';

const LOW_TILE = { flex: 'none', '--_k-preview': '44px' } as CSSProperties;

const card = (wide: boolean): CSSProperties => ({
  display: 'grid',
  gridTemplate: wide
    ? `'board caption' auto 'board figures' auto 'board previews' minmax(0, 1fr) 'board controls' auto
       'board keys' auto / auto minmax(0, 1fr)`
    : `'caption caption' auto 'board figures' auto 'board previews' minmax(0, 1fr)
       'controls controls' auto / minmax(0, 1fr) 116px`,
  gap: wide ? '8px 16px' : '5px 8px',
  boxSizing: 'border-box',
  // The width that it asks for in a parent that shrinks to fit.
  contain: 'inline-size',
  containIntrinsicWidth: '680px',
  maxWidth: wide ? 680 : 420,
  height: HEIGHT,
  margin: 'auto',
  padding: wide ? 15 : 9,
  border: '1px solid color-mix(in srgb, var(--_k-border) 55%, transparent)',
  borderRadius: 'var(--_k-radius)',
  background: 'var(--_k-panel)',
});

function Ending({ outcome }: { outcome: Outcome | null }): ReactElement {
  const { t } = useTetrisMessages(VIEWER_WORDS);
  return (
    <div
      className="kostky-title"
      style={{
        padding: '14px 0',
        background: 'color-mix(in srgb, var(--_k-panel) 92%, transparent)',
        fontSize: 24,
        textAlign: 'center',
      }}
    >
      {t(outcome === 'goal' ? 'goalTitle' : outcome ? 'overTitle' : 'replay.unfinished')}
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
    <div className="kostky-row" style={{ gridArea: 'keys', justifyContent: 'space-between', fontSize: 12 }}>
      {hints.map(([label, ...keys]) => (
        <span key={keys[0]} className="kostky-note" style={{ display: 'flex', alignItems: 'center', gap: 4 }}>
          {label}
          {keys.map((key) => (
            <kbd key={key} className="kostky-key">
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
  autoPlay: boolean;
}

/** The board and the controls of a good replay. Only a browser renders it. */
export function Player({ timeline, autoPlay, ...props }: PlayerProps): ReactElement {
  const addon = useTetrisAddon();
  const playback = useMemo(() => createPlayback(addon, timeline), [addon, timeline]);
  const transport = useSyncExternalStore(playback.subscribe, playback.getTransport);
  const room = useRoom(addon);
  const wide = room !== 'narrow';
  const { outcome, elapsedMs } = timeline.end.state;

  useEffect(() => playback.mount(), [playback]);
  useEffect(() => {
    if (autoPlay) playback.play();
  }, [playback, autoPlay]);

  return (
    <TetrisRoot {...props} tabIndex={0} onKeyDown={(event) => handleKey(event, playback)}>
      <div style={card(wide)}>
        <div
          className="kostky-row"
          style={{ gridArea: 'caption', justifyContent: 'space-between', rowGap: 0 }}
        >
          <Caption timeline={timeline} />
        </div>
        <div
          style={{
            gridArea: 'board',
            containerType: 'size',
            display: 'grid',
            placeContent: 'center',
            width: wide ? `min(${HEIGHT} / 2 - 16px, 260px)` : 'auto',
          }}
        >
          <Board style={{ width: 'min(100cqw, 50cqh)', alignContent: 'center' }}>
            <div role="status" style={{ position: 'relative' }}>
              {transport.ended && <Ending outcome={outcome} />}
            </div>
          </Board>
        </div>
        <Figures room={room} />
        <div
          style={{
            gridArea: 'previews',
            display: 'flex',
            flexDirection: wide ? 'row-reverse' : 'column',
            gap: wide ? 8 : 5,
            overflow: 'hidden',
            fontSize: room === 'ample' ? undefined : 12,
          }}
        >
          <HoldPreview style={wide ? { flex: 1 } : LOW_TILE} />
          <NextPreview style={{ flex: 1 }} />
        </div>
        <Controls playback={playback} transport={transport} totalMs={elapsedMs} />
        {room === 'ample' && <KeyHints />}
      </div>
    </TetrisRoot>
  );
}
