// Plays a match from the server. Of a larger one, the viewer picks a duel or any two games.
import { forBoth, opponentOf, type Pair } from '@kostky/rules/internal';
import { useMemo, useState, type ReactElement } from 'react';
import { verifyReplay, type Player } from '../../../engine.ts';
import { Select } from '../../../shared/controls/Select.tsx';
import { useVersusWords } from '../use-words.ts';
import { Recorded, Refusal } from './Recorded.tsx';
import { Rounds, type PlayedMatch, type PlayerProps } from './Rounds.tsx';
import type { ViewedMatch } from './use-stored-match.ts';

interface StoredProps extends PlayerProps {
  match: ViewedMatch;
  names: Pair<string> | undefined;
}

function useNames({ standings }: ViewedMatch): string[] {
  const { t } = useVersusWords();
  return standings.map(({ name }, index) => name || t('versus.player', { number: index + 1 }));
}

function StoredDuels({ match, names: given, ...player }: StoredProps): ReactElement {
  const { t } = useVersusWords();
  const names = useNames(match);
  // The final comes first.
  const duels = match.duels!.filter(({ record }) => record).reverse();
  const last = duels.findIndex(({ players }) => players.includes(match.position));
  const [index, setIndex] = useState(Math.max(0, last));
  const duel = duels[index];
  if (!duel) return <Refusal reason="notPlayed" {...player} />;

  const namesIn = ({ players }: typeof duel): Pair<string> => forBoth((side) => names[players[side]]!);
  const choices = duels.map((other) => namesIn(other).join(' – '));
  const picker = duels.length > 1 && (
    <Select label={t('versus.title')} choices={choices} index={index} onChange={setIndex} />
  );
  return (
    <Recorded {...player} record={duel.record!} names={(!picker && given) || namesIn(duel)} picker={picker} />
  );
}

/** The longer game is on the left, since the playback ends with that one. */
function sideBySide(
  replays: readonly (string | null)[],
  picked: Pair<number>,
): (PlayedMatch & { sides: Pair<number> }) | string {
  const [first, second] = forBoth((side) => verifyReplay(replays[picked[side]] ?? ''));
  if (!first.ok) return first.reason;
  if (!second.ok) return second.reason;
  const sides: Pair<number> =
    first.value.elapsedMs < second.value.elapsedMs ? [picked[1], picked[0]] : picked;
  const round = { replays: forBoth((side) => replays[sides[side]]!), finished: true, winner: null };
  return { sides, rounds: [round], status: 'over', winner: null, forfeitedBy: null, options: {} };
}

function StoredGames({ match, names: _, ...player }: StoredProps): ReactElement {
  const { t, formatNumber } = useVersusWords();
  const names = useNames(match).map(
    (name, index) => `${formatNumber(match.standings[index]!.place)}. ${name}`,
  );
  const [picked, setPicked] = useState<Pair<number>>([match.position, match.position ? 0 : 1]);
  const played = useMemo(() => sideBySide(match.replays!, picked), [match, picked]);
  if (typeof played === 'string') return <Refusal reason={played} {...player} />;

  function pick(side: Player, index: number): void {
    const kept = picked[opponentOf(side)];
    // A player who is picked for both sides changes sides instead.
    const other = kept === index ? picked[side] : kept;
    setPicked(side ? [other, index] : [index, other]);
  }

  const { sides } = played;
  const picker = forBoth((side) => (
    <Select
      key={side}
      label={t('versus.player', { number: side + 1 })}
      choices={names}
      index={picked[side]}
      onChange={(index) => pick(side, index)}
    />
  ));
  return (
    <Rounds
      {...player}
      match={played}
      names={forBoth((side) => names[sides[side]]!)}
      picker={picker}
      reviewed={sides[0] === picked[0] ? 0 : 1}
    />
  );
}

export function Stored(props: StoredProps): ReactElement {
  const { match, names: _, ...player } = props;
  if (match.replays) return <StoredGames {...props} />;
  return match.duels ? <StoredDuels {...props} /> : <Refusal reason="notPlayed" {...player} />;
}
