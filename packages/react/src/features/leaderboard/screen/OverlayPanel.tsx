import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import { useTetrisControls, useTetrisState } from '../../../core.ts';
import { gameOptions } from '../../../engine.ts';
import type { Client } from '../client/client.ts';
import { pendingGame, type LastGame } from '../client/state.ts';
import { EarlierResults } from './EarlierResults.tsx';
import { EntryList } from './EntryList.tsx';
import { NameField } from './NameField.tsx';
import { useRanking } from './use-ranking.ts';
import { useLeaderboardWords, wordFor } from './use-words.ts';
import type { LeaderboardWord } from './words.ts';

function TopThree({ client }: { client: Client }): ReactElement | null {
  const byTime = useStore(client.nextGame.store, ({ board }) => board?.rankedBy === 'time');
  const ranking = useRanking(client, 'limit=3');
  if (!ranking?.ok || ranking.value.entries.length === 0) return null;
  return <EntryList ranking={ranking.value} byTime={byTime} />;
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

/** Says where the game that is over stands. */
function LastGameStatus({ client, isHidden }: { client: Client; isHidden: boolean }): ReactElement {
  const { t } = useLeaderboardWords();
  const lastGame = useStore(client.results.store, (state) => state.lastGame);
  const { player } = useStore(client.session.store);

  function describe(last: LastGame): string {
    if (last.status === 'unranked') return t(wordFor(last.reason) ?? 'leaderboard.refused');
    if (last.status === 'ranked') {
      const { estimated, rank } = last.entry;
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
  const { seed, problem } = useStore(client.nextGame.store);
  const { name, refusedName, games, lastGame } = useStore(client.results.store);
  const isOver = status === 'over';
  // In a paused game the letters must stay the game's, so there the dialog asks.
  const asksName = !name && status !== 'paused' && games.some(({ refusal }) => !refusal);
  const showsTopThree = isOver ? lastGame?.status === 'ranked' : status === 'ready' && !problem;

  return (
    <div className="kostky-list kostky-standing">
      {!isOver && <CurrentGameStatus client={client} />}
      <EarlierResults client={client} hasNameField={asksName} onShow={onShowGames} />
      {asksName && (
        <NameField
          name={refusedName}
          isRefused={!!refusedName}
          takesTyping
          button={t('leaderboard.send')}
          onName={(given) => {
            controls.focus();
            client.results.setName(given);
          }}
        />
      )}
      {isOver && <LastGameStatus client={client} isHidden={asksName && !!pendingGame(lastGame)} />}
      {showsTopThree && !asksName && <TopThree client={client} />}
      {isOver && !seed && <div className="kostky-note kostky-minor">{t('leaderboard.nextUnranked')}</div>}
    </div>
  );
}
