// A knock-out as those see it who are in no duel: the boards of the stage, and the bracket.
import type { PairingView } from '@kostky/protocol';
import type { ReactElement } from 'react';
import { useNames, useRoom, useRoomWords, useView, type RoomWords } from './context.ts';
import { Wall } from './wall/Wall.tsx';

/** A stage with more pairs is too long for a column of the tree. */
const MOST_IN_A_COLUMN = 8;

function nameStage(pairs: number, { t }: RoomWords): string {
  const word = ({ 1: 'room.final', 2: 'room.semifinals', 4: 'room.quarterfinals' } as const)[pairs];
  return word ? t(word) : t('room.lastOf', { count: pairs });
}

function Pairing({
  seats,
  winner,
}: {
  seats: readonly (number | null)[];
  winner: number | null;
}): ReactElement {
  const own = useRoom(({ seat }) => seat);
  const nameOf = useNames();
  return (
    <div className="kostky-pairing" role="listitem">
      {seats.map((seat, side) => (
        <bdi
          key={side}
          data-own={(seat !== null && seat === own) || undefined}
          data-result={winner === null || seat === null ? undefined : seat === winner ? 'won' : 'lost'}
        >
          {seat === null ? '\u00a0' : nameOf(seat)}
        </bdi>
      ))}
    </div>
  );
}

function Stage({ pairings }: { pairings: readonly Parameters<typeof Pairing>[0][] }): ReactElement {
  const name = nameStage(pairings.length, useRoomWords());
  const isLong = pairings.length > MOST_IN_A_COLUMN;
  return (
    <div className="kostky-bracket-stage" data-long={isLong || undefined}>
      <div className="kostky-label">{name}</div>
      <div role="list" aria-label={name}>
        {pairings.map((pairing, index) => (
          <Pairing key={index} {...pairing} />
        ))}
      </div>
    </div>
  );
}

/** The stages so far and those to come, with the winners who are known already. */
function wholeTree(
  bracket: readonly (readonly PairingView[])[],
): (readonly Parameters<typeof Pairing>[0][])[] {
  const stages: ReturnType<typeof wholeTree> = [...bracket];
  for (let last = stages.at(-1)!; last.length > 1; last = stages.at(-1)!) {
    const next = last.filter((_, index) => index % 2 === 0);
    stages.push(
      next.map(({ winner }, index) => ({ seats: [winner, last[2 * index + 1]!.winner], winner: null })),
    );
  }
  return stages;
}

export function Bracket({ onPick }: { onPick: (seat: number) => void }): ReactElement {
  const words = useRoomWords();
  const { bracket, duels, phase } = useView();
  const present = bracket!.at(-1)!;
  const tree = wholeTree(bracket!).filter(({ length }) => length <= MOST_IN_A_COLUMN);
  const isPlaying = phase === 'playing';
  const stages = present.length > MOST_IN_A_COLUMN ? [present] : tree;
  const beaten = Object.values(duels).flatMap(({ phase, seats, winner }) =>
    phase === 'over' ? seats[winner ? 0 : 1] : [],
  );

  return (
    <div className="kostky-knockout kostky-stage-text" data-playing={isPlaying || undefined}>
      <div className="kostky-headline" role="heading" aria-level={2}>
        {isPlaying
          ? nameStage(present.length, words)
          : words.t('room.nextStage', { stage: nameStage(present.length, words) })}
      </div>
      {isPlaying && (
        <Wall
          seats={Object.values(duels).flatMap(({ seats }) => seats)}
          inPairs
          beaten={beaten}
          onPick={onPick}
        />
      )}
      <div className="kostky-bracket" tabIndex={0} role="region" aria-label={words.t('room.format.knockout')}>
        {stages.map((pairings) => (
          <Stage key={pairings.length} pairings={pairings} />
        ))}
      </div>
    </div>
  );
}
