import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import { useTetrisControls, useTetrisState } from '../../../core.ts';
import { gameOptions } from '../../../engine.ts';
import type { Entry, Ranking } from '../client/api.ts';
import type { Client } from '../client/client.ts';
import { pendingGame, type LastGame } from '../client/state.ts';
import { EarlierResults } from './EarlierResults.tsx';
import { EntryList } from './EntryList.tsx';
import { NameField } from './NameField.tsx';
import { useRanking } from './use-ranking.ts';
import { useLeaderboardWords, wordFor } from './use-words.ts';
import type { LeaderboardWord } from './words.ts';

/** Names the daily game with the date of its seed, which is the server's. */
function DailyTitle({ client }: { client: Client }): ReactElement | null {
  const { t, locale } = useLeaderboardWords();
  const seed = useTetrisState((state) => `${gameOptions(state).seed}`);
  const day = Date.parse(seed.slice(0, 'yyyy-mm-dd'.length));
  if (!day || !client.session.getPlayer().seeds.find(seed)?.board.daily) return null;
  const date = new Date(day).toLocaleDateString(locale, { day: 'numeric', month: 'long', timeZone: 'UTC' });
  return <div className="kostky-daily">{`${t('leaderboard.daily')} · ${date}`}</div>;
}

/** Says whether the game that is ready or paused will be ranked. */
function CurrentGameStatus({ client: { session, nextGame } }: { client: Client }): ReactElement {
  const { t } = useLeaderboardWords();
  const { problem } = useStore(nextGame.store);
  const { seed, isReady, assisted } = useTetrisState((state, { assisted }) => ({
    seed: gameOptions(state).seed,
    isReady: state.status === 'ready',
    assisted,
  }));

  function chooseWord(): LeaderboardWord {
    if (assisted) return 'leaderboard.assisted';
    const deadline = session.getPlayer().seeds.find(seed)?.deadline ?? -Infinity;
    if (session.now() < deadline) {
      const isReachable = !problem || ['connecting', 'closed'].includes(problem);
      return isReachable ? 'leaderboard.counts' : 'leaderboard.countsLater';
    }
    if (problem === 'closed') return 'leaderboard.closed';
    return isReady && problem ? (wordFor(problem) ?? 'leaderboard.down') : 'leaderboard.noSeed';
  }

  const word = chooseWord();
  return (
    <div role="status" className="kostky-note kostky-minor">
      <span key={word}>{t(word)}</span>
    </div>
  );
}

interface LastGameStatusProps {
  client: Client;
  /** The player's row in the list below. Its rank is the one to name. */
  best: Entry | null | undefined;
  isHidden: boolean;
}

/** Says where the game that is over stands. */
function LastGameStatus({ client, best, isHidden }: LastGameStatusProps): ReactElement {
  const { t } = useLeaderboardWords();
  const lastGame = useStore(client.results.store, (state) => state.lastGame);
  const { player } = useStore(client.session.store);

  function describe(last: LastGame): string {
    if (last.status === 'unranked') return t(wordFor(last.reason) ?? 'leaderboard.refused');
    if (last.status === 'ranked') {
      const { estimated, rank, id } = best ?? last.entry;
      if (id !== last.entry.id) return t('leaderboard.bestStands', { rank });
      return t(estimated ? 'leaderboard.rankEstimate' : 'leaderboard.rank', { rank });
    }
    if (last.account !== player.account) return t('leaderboard.keptSignedOut');
    if (last.status === 'sending') return t('leaderboard.sending');
    return t(player.outbox.isStored(last.game.id) ? 'leaderboard.kept' : 'leaderboard.keptInPage');
  }

  const text = lastGame && !isHidden ? describe(lastGame) : '';
  return (
    <div
      role="status"
      className={lastGame?.status === 'ranked' ? 'kostky-ranked' : 'kostky-note kostky-minor'}
    >
      <span key={text}>{text}</span>
    </div>
  );
}

interface OverlayPanelProps {
  client: Client;
  onShowGames: () => void;
}

/** The leaderboard's part of the overlay. */
export function OverlayPanel({ client, onShowGames }: OverlayPanelProps): ReactElement {
  const { t } = useLeaderboardWords();
  const controls = useTetrisControls();
  const status = useTetrisState((state) => state.status);
  const { board, seed, problem } = useStore(client.nextGame.store);
  const { name, refusedName, games, lastGame } = useStore(client.results.store);
  const { nameLimits } = useStore(client.session.store);
  const isOver = status === 'over';
  // In a paused game the letters must stay the game's, so there the dialog asks.
  const asksName = !name && status !== 'paused' && games.some(({ refusal }) => !refusal);
  const showsTopThree = isOver ? lastGame?.status === 'ranked' : status === 'ready' && !problem;
  const answer = useRanking(client, showsTopThree && !asksName ? 'limit=3' : undefined);
  const top: Ranking | undefined = answer?.ok ? answer.value : undefined;

  return (
    <div className="kostky-list kostky-standing">
      {board?.daily && <DailyTitle client={client} />}
      {!isOver && <CurrentGameStatus client={client} />}
      <EarlierResults client={client} hasNameField={asksName} onShow={onShowGames} />
      {asksName && (
        <NameField
          name={refusedName}
          isRefused={!!refusedName}
          limits={nameLimits}
          takesTyping
          button={t('leaderboard.send')}
          onName={(given) => {
            controls.focus();
            client.results.setName(given);
          }}
        />
      )}
      {isOver && (
        <LastGameStatus client={client} best={top?.own} isHidden={asksName && !!pendingGame(lastGame)} />
      )}
      {top && top.entries.length > 0 && <EntryList ranking={top} byTime={board?.rankedBy === 'time'} />}
      {isOver && !seed && <div className="kostky-note kostky-minor">{t('leaderboard.nextUnranked')}</div>}
    </div>
  );
}
