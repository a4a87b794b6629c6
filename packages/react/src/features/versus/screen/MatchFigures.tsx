import { forBoth, opponentOf, PLAYERS, type Pair } from '@kostky/rules/internal';
import { useMemo, type ReactElement } from 'react';
import type { Player, RoundResult } from '../../../engine.ts';
import { useVersusWords } from '../use-words.ts';
import { clearsIn, type Clears } from './clears.ts';
import { keyCountOf, type KeyCount } from './key-counts.ts';
import { useMatchGames } from './MatchProvider.tsx';
import { attackPerMinute, piecesPerSecond, totalOf, type PlayTotals } from './pace.ts';

interface Side extends PlayTotals {
  clears: Clears | undefined;
  keys: KeyCount | undefined;
}

interface Figure {
  name:
    | 'attackAMinute'
    | 'piecesASecond'
    | 'attackTotal'
    | 'attackAPiece'
    | 'garbageASecond'
    | 'vs'
    | 'quadShare'
    | 'keysAPiece'
    | 'finesseFaults';
  digits: number;
  /** Gives nothing where it is not known. */
  read: (side: Side) => number | undefined;
  lowerIsBetter?: boolean;
}

const per = (count: number, units: number): number => (units ? count / units : 0);

const FIGURES: readonly Figure[] = [
  { name: 'attackAMinute', digits: 1, read: attackPerMinute },
  { name: 'piecesASecond', digits: 2, read: piecesPerSecond },
  {
    name: 'vs',
    digits: 1,
    read: ({ attack, clears, elapsedMs }) => clears && 100 * per(attack + clears.garbage, elapsedMs / 1000),
  },
  { name: 'attackTotal', digits: 0, read: ({ attack }) => attack },
  { name: 'attackAPiece', digits: 2, read: ({ attack, pieces }) => per(attack, pieces) },
  {
    name: 'garbageASecond',
    digits: 2,
    read: ({ clears, elapsedMs }) => clears && per(clears.garbage, elapsedMs / 1000),
  },
  { name: 'quadShare', digits: 0, read: ({ clears }) => clears && 100 * per(clears.byFour, clears.all) },
  {
    name: 'keysAPiece',
    digits: 1,
    read: ({ keys }) => keys && per(keys.presses, keys.pieces),
    lowerIsBetter: true,
  },
  { name: 'finesseFaults', digits: 0, read: ({ keys }) => keys?.faults, lowerIsBetter: true },
];

/** Its pairs are in the screen's order. */
interface MatchFiguresProps {
  names: Pair<string>;
  rounds: readonly RoundResult[];
  record: string | null;
  /** The first side's place in the record. @default 0 */
  first?: Player;
}

/** Both players' figures over all the rounds. The better of each pair stands out. */
export function MatchFigures({ names, rounds, record, first = 0 }: MatchFiguresProps): ReactElement {
  const { t, formatNumber } = useVersusWords();
  const games = useMatchGames();
  const clears = useMemo(() => (record ? clearsIn(record) : undefined), [record]);
  const sides = forBoth((player): Side => {
    const efforts = rounds.map(({ figures }) => figures[player]);
    const keys = keyCountOf(
      games[player],
      efforts.map(({ pieces }) => pieces),
    );
    return { ...totalOf(efforts), clears: clears?.[first ? opponentOf(player) : player], keys };
  });

  function row({ name, digits, read, lowerIsBetter }: Figure): ReactElement | null {
    const values = sides.map(read);
    if (values.every((value) => value === undefined)) return null;
    const lead = (player: Player): number => (values[player] ?? NaN) - (values[opponentOf(player)] ?? NaN);
    return (
      <tr key={name}>
        <th scope="row">{t(`versus.${name}`)}</th>
        {PLAYERS.map((player) => (
          <td
            key={player}
            className={(lowerIsBetter ? -lead(player) : lead(player)) > 0 ? 'kostky-better' : undefined}
          >
            {values[player] === undefined ? '–' : formatNumber(values[player], digits)}
          </td>
        ))}
      </tr>
    );
  }

  return (
    <table className="kostky-match-table kostky-match-figures">
      <thead>
        <tr>
          <td />
          {PLAYERS.map((player) => (
            <th key={player} scope="col">
              <bdi>{names[player]}</bdi>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>{FIGURES.map(row)}</tbody>
    </table>
  );
}
