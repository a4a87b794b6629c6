import { useEffect, useRef, useState, type ReactElement } from 'react';
import { useStore } from 'zustand';
import { Button } from '../../../core/components/Button.tsx';
import { Dialog } from '../../../shared/controls/Dialog.tsx';
import { AddDevice } from '../../../shared/player/AddDevice.tsx';
import { ReviewSlot } from '../../../shared/game/review-slot.tsx';
import { InnerViewer } from '../../viewer/InnerViewer.tsx';
import type { Entry } from '../client/api.ts';
import type { Client } from '../client/client.ts';
import type { StoredGame } from '../client/outbox.ts';
import { EntryList } from './EntryList.tsx';
import { PlayerTools } from './PlayerTools.tsx';
import { RaceLink } from './RaceLink.tsx';
import { StoredGameList } from './StoredGameList.tsx';
import { StoredGameTools } from './StoredGameTools.tsx';
import { useRanking } from './use-ranking.ts';
import { useLeaderboardWords } from './use-words.ts';
import type { LeaderboardWord } from './words.ts';

export type Tab = 'day' | 'yesterday' | 'week' | 'all' | 'stored';

const QUERIES: Partial<Record<Tab, string>> = {
  day: 'period=day',
  yesterday: 'date=yesterday',
  week: 'period=week',
  all: 'period=all',
};

/** An entry of the ranking, or a game that only this browser has. */
type Watched = { replay: string; entry: Entry } | StoredGame;

export function LeaderboardDialog({
  client,
  raceUrl,
  inviteUrl,
  firstTab,
  onClose,
}: {
  client: Client;
  raceUrl: string | undefined;
  inviteUrl: string | undefined;
  firstTab: Tab;
  onClose: () => void;
}): ReactElement {
  const { t } = useLeaderboardWords();
  const board = useStore(client.nextGame.store, (state) => state.board);
  const hasStoredGames = useStore(
    client.results.store,
    ({ games, archivedGames }) => games.length + archivedGames.length > 0,
  );
  const periods: Tab[] = board?.daily ? ['day', 'yesterday'] : ['day', 'week', 'all'];
  const tabs: Tab[] = hasStoredGames ? [...periods, 'stored'] : periods;
  const [chosen, setChosen] = useState(firstTab);
  const tab = tabs.includes(chosen) ? chosen : 'day';
  const [attempt, setAttempt] = useState(0);
  const ranking = useRanking(client, QUERIES[tab], attempt);
  const [watched, setWatched] = useState<Watched>();
  const replay = watched?.replay;
  const [isAddingDevice, setAddingDevice] = useState(false);
  const isCovered = !!replay || isAddingDevice;
  const [problem, setProblem] = useState<LeaderboardWord>();
  const tabRow = useRef<HTMLDivElement>(null);
  const opener = useRef<HTMLElement>(undefined);
  const hidesReplays = board?.daily && tab === 'day';

  /** For a button that is about to go, since focus must stay in the dialog. */
  const focusTab = (): void => tabRow.current?.querySelector<HTMLElement>('[aria-pressed=true]')?.focus();

  useEffect(() => {
    if (isCovered || !opener.current) return;
    if (opener.current.isConnected) opener.current.focus();
    else focusTab();
  }, [isCovered]);

  useEffect(() => void client.results.loadArchive(), [client]);

  function watchStored(game: StoredGame, button: HTMLElement): void {
    opener.current = button;
    setWatched(game);
  }

  function removeStored({ id }: StoredGame): void {
    client.results.removeGame(id);
    setWatched(undefined);
  }

  async function watch(entry: Entry, button: HTMLElement): Promise<void> {
    opener.current = button;
    const answer = await client.session.getPlayer().api.replay(entry.id);
    if (answer.ok) setWatched({ replay: answer.value.replay, entry });
    setProblem(
      answer.ok
        ? undefined
        : answer.reason === 'dayOpen'
          ? 'leaderboard.replaysLater'
          : 'leaderboard.unavailable',
    );
  }

  function body(): ReactElement {
    if (tab === 'stored') return <StoredGameList client={client} onWatch={watchStored} />;
    if (!ranking) return <div className="kostky-games" aria-busy />;
    if (!ranking.ok) {
      return (
        <div key="failed" className="kostky-tile kostky-list kostky-no-games">
          <div role="alert">{t('leaderboard.unavailable')}</div>
          <Button onClick={() => (focusTab(), setAttempt(attempt + 1))}>{t('leaderboard.retry')}</Button>
        </div>
      );
    }
    if (ranking.value.entries.length === 0) {
      const word = tab === 'yesterday' ? 'leaderboard.emptyPast' : 'leaderboard.empty';
      return (
        <div key={word} className="kostky-tile kostky-note kostky-no-games">
          {t(word)}
        </div>
      );
    }
    // Without its buttons, a keyboard could not scroll the list.
    return (
      <div className="kostky-games" tabIndex={hidesReplays ? 0 : undefined}>
        <EntryList
          ranking={ranking.value}
          byTime={board?.rankedBy === 'time'}
          onWatch={hidesReplays ? undefined : watch}
        />
      </div>
    );
  }

  return (
    <Dialog title={t('leaderboard.title')} onClose={onClose} wide={!!replay}>
      {watched && 'entry' in watched && (
        <EntryList ranking={{ entries: [watched.entry], own: null }} byTime={board?.rankedBy === 'time'} />
      )}
      {isAddingDevice && (
        <AddDevice session={client.session} inviteUrl={inviteUrl} onClose={() => setAddingDevice(false)} />
      )}
      {watched && (
        <InnerViewer
          replay={watched.replay}
          back={t('leaderboard.back')}
          onBack={() => setWatched(undefined)}
        >
          {'id' in watched ? (
            <StoredGameTools game={watched} onRemove={() => removeStored(watched)} />
          ) : (
            raceUrl !== undefined && (
              <RaceLink url={raceUrl} replay={watched.replay} name={watched.entry.name} />
            )
          )}
          <ReviewSlot replay={watched.replay} />
        </InnerViewer>
      )}
      <div className="kostky-records kostky-rankings" hidden={isCovered}>
        <div ref={tabRow} className="kostky-inline kostky-periods">
          {tabs.map((name) => (
            <Button
              key={name}
              className="kostky-grow"
              aria-pressed={name === tab}
              onClick={() => (setChosen(name), setProblem(undefined))}
            >
              {t(`leaderboard.${name}`)}
            </Button>
          ))}
        </div>
        {body()}
        {hidesReplays && <div className="kostky-note kostky-minor">{t('leaderboard.replaysLater')}</div>}
        {ranking?.ok && ranking.value.own?.unapproved && (
          <div className="kostky-note kostky-minor">{t('leaderboard.unapproved')}</div>
        )}
        {problem && (
          <div key={problem} role="alert">
            {t(problem)}
          </div>
        )}
        <PlayerTools
          client={client}
          onAddDevice={(button) => {
            opener.current = button;
            setAddingDevice(true);
          }}
          onLeave={focusTab}
        />
      </div>
    </Dialog>
  );
}
