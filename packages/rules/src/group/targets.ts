/** Whom a player attacks: whoever has been sent least, the last to attack them, or the highest stack. */
export const AIMS = ['even', 'payback', 'finish'] as const;
export type Aim = (typeof AIMS)[number];

/** What the choice of a target needs to know of a player. */
export interface Contender {
  readonly team: number | null;
  readonly isOut: boolean;
  /** The rows that other players have sent to this one. */
  readonly received: number;
  /** The last to attack this one. */
  readonly attacker: number | null;
}

export const areAllies = (one: Pick<Contender, 'team'>, other: Pick<Contender, 'team'>): boolean =>
  one === other || (one.team !== null && one.team === other.team);

/** A player's living opponents, in the order in which they take an attack. */
export function targetsOf(
  contenders: readonly Contender[],
  sender: number,
  aim: Aim,
  heightOf: (player: number) => number,
): number[] {
  const own = contenders[sender]!;
  const preference = (player: number): number =>
    aim === 'finish' ? heightOf(player) : Number(aim === 'payback' && player === own.attacker);
  // Ties go to whoever is next after the sender, so that they do not all fall on the first player.
  return contenders
    .map((_, step) => (sender + step) % contenders.length)
    .filter((player) => !contenders[player]!.isOut && !areAllies(own, contenders[player]!))
    .sort((a, b) => preference(b) - preference(a) || contenders[a]!.received - contenders[b]!.received);
}
