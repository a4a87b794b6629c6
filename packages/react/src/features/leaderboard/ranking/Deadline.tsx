import { useEffect, useRef, useState, type ReactElement } from 'react';
import type { Translator } from '../../../core.ts';
import { watchSight } from '../../../shared/game/sight.ts';
import type { Snapshot } from './source.ts';
import type { RankingWord } from './words.ts';

const DAY_MS = 86_400_000;

function nextChange(
  { opensAt, closesAt, daily }: Snapshot,
  now: number,
): { word: RankingWord; at?: number } | undefined {
  if (opensAt && now < opensAt) return { word: 'ranking.opensIn', at: opensAt };
  if (closesAt && now >= closesAt) return { word: 'ranking.closed' };
  const midnight = now - (now % DAY_MS) + DAY_MS;
  if (daily && midnight < (closesAt ?? Infinity)) return { word: 'ranking.newGameIn', at: midnight };
  return closesAt ? { word: 'ranking.closesIn', at: closesAt } : undefined;
}

function formatLeft(ms: number, locale: string): string {
  const wholeMs = Math.ceil(ms / 1000) * 1000;
  const days = Math.floor(wholeMs / DAY_MS);
  const clock = new Date(wholeMs).toISOString().slice(11, 19);
  if (days === 0) return clock.replace(/^00:|^0/, '');
  const inUnit = (count: number, unit: string): string =>
    count.toLocaleString(locale, { style: 'unit', unit });
  return `${inUnit(days, 'day')} ${inUnit(parseInt(clock), 'hour')}`;
}

/** How long the board is still open, by the server's clock. */
export function Deadline({
  snapshot,
  words,
}: {
  snapshot: Snapshot;
  words: Translator<RankingWord>;
}): ReactElement | null {
  const [deviceNow, setDeviceNow] = useState(Date.now);
  const now = deviceNow + snapshot.clockOffsetMs;
  const change = nextChange(snapshot, now);
  const countsTo = change?.at && change.word;
  const element = useRef<HTMLDivElement>(null);

  useEffect(() => {
    if (!countsTo) return;
    const tick = (): void => setDeviceNow(Date.now());
    let timer: ReturnType<typeof setInterval> | undefined;
    const stopWatching = watchSight(element.current, (isInSight) => {
      clearInterval(timer);
      if (!isInSight) return;
      tick();
      timer = setInterval(tick, 1000);
    });
    return () => {
      clearInterval(timer);
      stopWatching();
    };
  }, [countsTo]);
  // The owner may set a time long after the clock above has stopped.
  useEffect(() => setDeviceNow(Date.now()), [snapshot.opensAt, snapshot.closesAt]);

  if (!change) return null;
  return (
    <div key={change.word} ref={element} role="timer" className="kostky-ranking-deadline">
      <span>{words.t(change.word)}</span>
      {change.at && <strong translate="no">{formatLeft(change.at - now, words.locale)}</strong>}
    </div>
  );
}
