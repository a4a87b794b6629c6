/** @jsxImportSource preact */
import { activeCells, activePiece, formatBoard, type GameState } from '@kostky/rules';
import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { saveFile } from './api.ts';
import { usePage } from './context.ts';
import { Status } from './parts.tsx';
import { openPlayback, type Playback } from './playback.ts';
import { useData } from './use-data.ts';

const SPEEDS = [1, 2, 4, 8];

function Board({ state }: { state: GameState }): VNode {
  const locked = formatBoard(state)
    .split('\n')
    .flatMap((row, y) => Array.from(row, (type, x) => ({ x, y, type })));
  const falling = activeCells(state).map((cell) => ({ ...cell, type: activePiece(state)!.type }));
  return (
    <svg class="well" viewBox="0 0 10 20" aria-hidden>
      {[...locked, ...falling]
        .filter(({ type }) => type !== '.')
        .map(({ x, y, type }, index) => (
          <rect
            key={index}
            class={`piece-${type}`}
            x={x + 0.04}
            y={y + 0.04}
            width={0.92}
            height={0.92}
            rx={0.16}
          />
        ))}
    </svg>
  );
}

function Player({ playback, onSave }: { playback: Playback; onSave: () => void }): VNode {
  const { words, formatNumber, formatDuration } = usePage();
  const { durationMs } = playback;
  const [ms, setMs] = useState(0);
  const [speed, setSpeed] = useState(1);
  const [isPaused, setPaused] = useState(false);
  const isPlaying = !isPaused && ms < durationMs;
  const state = playback.stateAt(ms);

  useEffect(() => {
    if (!isPlaying) return;
    let last = performance.now();
    let frame = requestAnimationFrame(function advance() {
      const now = performance.now();
      const stepMs = speed * (now - last);
      last = now;
      setMs((before) => Math.min(before + stepMs, durationMs));
      frame = requestAnimationFrame(advance);
    });
    return () => cancelAnimationFrame(frame);
  }, [isPlaying, speed, durationMs]);

  function toggle(): void {
    if (ms >= durationMs) setMs(0);
    setPaused(isPlaying);
  }

  const figures = [
    [words.score, formatNumber(state.score)],
    [words.lines, formatNumber(state.lines)],
    [words.time, formatDuration(state.elapsedMs)],
  ];
  return (
    <>
      <div class="replay">
        <Board state={state} />
        <dl>
          {figures.map(([name, value]) => (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
      </div>
      <input
        type="range"
        aria-label={words.position}
        max={durationMs}
        value={ms}
        onInput={({ currentTarget }) => setMs(currentTarget.valueAsNumber)}
      />
      <div class="buttons">
        <button type="button" onClick={toggle}>
          {isPlaying ? words.pause : words.play}
        </button>
        <button
          type="button"
          onClick={() => setSpeed(SPEEDS[SPEEDS.indexOf(speed) + 1] ?? 1)}
        >{`${speed}×`}</button>
        <button type="button" onClick={onSave}>
          {words.saveReplay}
        </button>
      </div>
    </>
  );
}

export function Replay({ id }: { id: string }): VNode {
  const { words } = usePage();
  const data = useData<{ replay: string }>(`entries/${id}/replay`);
  const replay = data.value?.replay ?? '';
  const playback = useMemo(() => openPlayback(replay), [replay]);
  if (!playback) return <Status data={data} isEmpty empty={words.badReplay} />;
  return <Player playback={playback} onSave={() => saveFile(`${id}.txt`, new Blob([replay]))} />;
}
