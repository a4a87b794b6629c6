// What stays in sight during a match.
import { RETURN_MS } from '@kostky/protocol';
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
const DOOR = 'M14 4H5v16h9M10 12h11M17 8l4 4-4 4';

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

/** Who has dropped or fallen behind, or else who watches. `names` are in the room's order. */
export function RoomNews({ client, names }: { client: RoomClient; names: Pair<string> }): ReactElement {
  const { t } = useOnlineWords();
  const view = useStore(client.store, (state) => state.view);
  const seat = useStore(client.store, (state) => state.seat);
  const isConnected = useStore(client.store, (state) => state.isConnected);

  function warning(): string | undefined {
    if (view && !isConnected) return t('online.reconnecting');
    if (view?.phase !== 'playing' && view?.phase !== 'roundOver') return;
    for (const player of PLAYERS) {
      const { presence } = view.seats[player]!;
      const name = isolated(names[player]);
      if (presence === 'dropped') return t('online.dropped', { name, count: RETURN_MS / 1000 });
      if (presence === 'behind') return player === seat ? t('online.slow') : t('online.behind', { name });
    }
  }

  const text = warning();
  return (
    <div className="kostky-room-news" role="status">
      {text && <span className="kostky-warning">{text}</span>}
      {!text && view && view.phase !== 'waiting' && seat === null && <span>{t('online.watching')}</span>}
      {!text && !!view?.watchers && <span>{t('online.watchers', { count: view.watchers })}</span>}
    </div>
  );
}

/** A name in a right-to-left script must not turn the sentence round it. */
export const isolated = (name: string): string => `\u2068${name}\u2069`;

/** A player is asked again, since a slip of the finger must not throw a match away. */
export function LeaveButton({
  client,
  isWatching,
}: {
  client: RoomClient;
  isWatching: boolean;
}): ReactElement {
  const { t } = useOnlineWords();
  const { focus } = useTetrisControls();
  const [asks, setAsks] = useState(false);

  useEffect(() => {
    if (!asks) return;
    const timer = setTimeout(() => setAsks(false), SECOND_THOUGHT_MS);
    return () => clearTimeout(timer);
  }, [asks]);

  function leave(): void {
    focus();
    client.leave();
  }

  if (isWatching) return <IconButton icon={DOOR} label={t('online.leave')} onClick={leave} />;
  return (
    <Button
      icon={FLAG}
      {...(!asks && { 'aria-label': t('online.resign'), title: t('online.resign') })}
      // Leaves the focus on the game, or the next Space would answer the question.
      onMouseDown={(event) => event.preventDefault()}
      onClick={asks ? leave : () => setAsks(true)}
    >
      {asks && t('online.reallyResign')}
    </Button>
  );
}
