import { useMemo, type ReactElement } from 'react';
import { useStore } from 'zustand';
import { useTetrisControls, useTetrisState, type Translator } from '../../core.ts';
import { gameOptions } from '../../engine.ts';
import type { Client } from '../client/client.ts';
import type { Fate } from '../client/state.ts';
import { EntryList } from './EntryList.tsx';
import { NameField } from './NameField.tsx';
import { useRanking } from './use-ranking.ts';
import { useLeaderboardWords, wordFor } from './use-words.ts';
import type { LeaderboardWord } from './words.ts';

function Podium({ client }: { client: Client }): ReactElement | null {
  const byTime = useStore(client.store, ({ board }) => board?.rankedBy === 'time');
  const ranking = useRanking(client, 'limit=3');
  if (!ranking?.ok || ranking.value.entries.length === 0) return null;
  return <EntryList ranking={ranking.value} byTime={byTime} />;
}

/** Says whether the game that is ready or paused will be ranked. */
function Prospect({ client }: { client: Client }): ReactElement {
  const { t } = useLeaderboardWords();
  const trouble = useStore(client.store, (state) => state.trouble);
  const { seed, isReady, assisted } = useTetrisState((state, session) => ({
    seed: gameOptions(state).seed,
    isReady: state.status === 'ready',
    assisted: session.assisted,
  }));
  const hasSeed = useMemo(() => !!client.boardOf(seed), [client, seed]);

  function choose(): LeaderboardWord {
    if (assisted) return 'leaderboard.assisted';
    if (trouble === 'closed') return 'leaderboard.closed';
    if (hasSeed)
      return trouble && trouble !== 'connecting' ? 'leaderboard.countsLater' : 'leaderboard.counts';
    return isReady && trouble ? (wordFor(trouble) ?? 'leaderboard.down') : 'leaderboard.noSeed';
  }

  return (
    <>
      <div role="status" className="kostky-note kostky-minor">
        <span key={choose()}>{t(choose())}</span>
      </div>
      {isReady && !trouble && <Podium client={client} />}
    </>
  );
}

function describeFate(fate: Fate, { t }: Translator<LeaderboardWord>): string {
  if (fate.is === 'unranked') return t(wordFor(fate.reason) ?? 'leaderboard.refused');
  if (fate.is !== 'ranked') return t(`leaderboard.${fate.is}`);
  return t(fate.entry.estimated ? 'leaderboard.rankEstimate' : 'leaderboard.rank', { rank: fate.entry.rank });
}

/** Says what has become of the game that is over. The field takes no focus from a player who still hammers Space. */
function Verdict({ client }: { client: Client }): ReactElement {
  const translator = useLeaderboardWords();
  const { t } = translator;
  const controls = useTetrisControls();
  const { fate, name, refusedName, nextSeed } = useStore(client.store);
  const asksName = !name && fate && 'game' in fate;
  const text = fate && !asksName ? describeFate(fate, translator) : '';

  return (
    <>
      {asksName && (
        <NameField
          name={refusedName}
          isRefused={!!refusedName}
          button={t('leaderboard.send')}
          onName={(given) => {
            controls.focus();
            client.setName(given);
          }}
        />
      )}
      <div role="status" className={fate?.is === 'ranked' ? 'kostky-ranked' : 'kostky-note kostky-minor'}>
        <span key={text}>{text}</span>
      </div>
      {fate?.is === 'ranked' && <Podium client={client} />}
      {!nextSeed && <div className="kostky-note kostky-minor">{t('leaderboard.nextUnranked')}</div>}
    </>
  );
}

/** The leaderboard's part of the overlay. */
export function Standing({ client }: { client: Client }): ReactElement {
  const isOver = useTetrisState(({ status }) => status === 'over');
  return (
    <div className="kostky-list kostky-standing">
      {isOver ? <Verdict client={client} /> : <Prospect client={client} />}
    </div>
  );
}
