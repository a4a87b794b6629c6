// What stays in sight during a match.
import { RETURN_MS, type DuelView } from '@kostky/protocol';
import { PLAYERS, type Pair } from '@kostky/rules/internal';
import { useEffect, useState, type ReactElement } from 'react';
import { useStore } from 'zustand';
import { useTetrisControls } from '../../../core.ts';
import { Button, IconButton } from '../../../core/components/Button.tsx';
import type { RoomClient } from '../client/room-client.ts';
import { useOnlineWords } from '../use-words.ts';

const SLOW_PING_MS = 250;
const SECOND_THOUGHT_MS = 3000;
const FLAG = 'M6 21V4h12l-3 4.5 3 4.5H6';
export const DOOR = 'M14 4H5v16h9M10 12h11M17 8l4 4-4 4';

export function Connection({ client }: { client: RoomClient }): ReactElement {
  const { t, formatNumber } = useOnlineWords();
  const isConnected = useStore(client.store, (state) => state.isConnected);
  const pingMs = useStore(client.store, (state) => state.pingMs);
  const quality = !isConnected ? 'broken' : (pingMs ?? 0) < SLOW_PING_MS ? 'good' : 'slow';
  return (
    <div className={`kostky-signal kostky-signal-${quality}`} title={t(`online.${quality}`)}>
      <svg viewBox="0 0 16 16" role="img" aria-label={t(`online.${quality}`)}>
        <rect x="1" y="10" width="3.5" height="5" rx="1" />
        <rect x="6.25" y="6" width="3.5" height="9" rx="1" />
        <rect x="11.5" y="1" width="3.5" height="14" rx="1" />
      </svg>
      <span translate="no">
        {isConnected && pingMs !== undefined ? `${formatNumber(pingMs)}\u00a0ms` : '…'}
      </span>
    </div>
  );
}

interface DuelNewsProps {
  client: RoomClient;
  duel: DuelView | undefined;
  /** In the room's order. */
  names: Pair<string>;
}

/** Who has dropped or fallen behind, or else who watches. */
export function DuelNews({ client, duel, names }: DuelNewsProps): ReactElement {
  const { t } = useOnlineWords();
  const view = useStore(client.store, (state) => state.view);
  const seat = useStore(client.store, (state) => state.seat);
  const isConnected = useStore(client.store, (state) => state.isConnected);
  const countsDown =
    isConnected && duel?.secondsToReturn.some((count) => count !== null && count < RETURN_MS / 1000);

  function warning(): string | undefined {
    if (view && !isConnected) return t('online.reconnecting');
    if (!duel || duel.phase === 'over') return;
    for (const player of PLAYERS) {
      const name = isolated(names[player]);
      const count = duel.secondsToReturn[player];
      if (count !== null) return t('online.dropped', { name, count });
      if (view?.seats[duel.seats[player]]?.presence !== 'behind') continue;
      return duel.seats[player] === seat ? t('online.slow') : t('online.behind', { name });
    }
  }

  const text = warning();
  return (
    // A screen reader says the first of the seconds, and not each.
    <div className="kostky-room-news" role="status" aria-live={countsDown ? 'off' : 'polite'}>
      {text && <span className="kostky-warning">{text}</span>}
      {!text && duel && !duel.seats.includes(seat!) && <span>{t('online.watching')}</span>}
      {!text && !!view?.watchers && <span>{t('online.watchers', { count: view.watchers })}</span>}
    </div>
  );
}

/** A name in a right-to-left script must not turn the sentence round it. */
export const isolated = (name: string): string => `\u2068${name}\u2069`;

interface AskingButtonProps {
  icon: string;
  label: string;
  question: string;
  onConfirm: () => void;
}

/** It asks again, since a slip of the finger must not throw a match away. */
export function AskingButton({ icon, label, question, onConfirm }: AskingButtonProps): ReactElement {
  const { focus } = useTetrisControls();
  const [asks, setAsks] = useState(false);

  useEffect(() => {
    if (!asks) return;
    const timer = setTimeout(() => setAsks(false), SECOND_THOUGHT_MS);
    return () => clearTimeout(timer);
  }, [asks]);

  function confirm(): void {
    focus();
    setAsks(false);
    onConfirm();
  }

  return (
    <Button
      icon={icon}
      {...(!asks && { 'aria-label': label, title: label })}
      // Leaves the focus on the game, or the next Space would answer the question.
      onMouseDown={(event) => event.preventDefault()}
      onClick={asks ? confirm : () => setAsks(true)}
    >
      {asks && question}
    </Button>
  );
}

export function LeaveButton({
  isWatching,
  onLeave,
}: {
  isWatching: boolean;
  onLeave: () => void;
}): ReactElement {
  const { t } = useOnlineWords();
  const { focus } = useTetrisControls();

  function leave(): void {
    focus();
    onLeave();
  }

  if (isWatching) return <IconButton icon={DOOR} label={t('online.leave')} onClick={leave} />;
  return (
    <AskingButton
      icon={FLAG}
      label={t('online.resign')}
      question={t('online.reallyResign')}
      onConfirm={onLeave}
    />
  );
}
