import { takeNext, type Game } from '@kostky/rules/internal';

/** The known pieces at one point of a search. */
export interface Supply {
  readonly id: number;
  /** Those that the rest of the search can place, with one to spare if it can stay in the hold. */
  readonly kinds: readonly number[];
  /** What can be placed now. `rest` is missing after the last piece. */
  readonly choices: readonly { kind: number; holds: boolean; rest: Supply | undefined }[];
}

const NONE = -1;

/** The supply for placing `count` pieces, if that many are known: the one in play, the held one and `previews` more. */
export function createSupply(game: Game, previews: number, count: number): Supply | undefined {
  const { position } = game;
  const { hold } = position.options.rules;
  const dealer = { ...position };
  const queue = [game.kind, ...Array.from({ length: Math.min(previews, count) }, () => takeNext(dealer))];
  const made = new Map<number, Supply>();

  function supplyAt(index: number, held: number, left: number): Supply | undefined {
    const kinds = [...(hold && held !== NONE ? [held] : []), ...queue.slice(index)].slice(
      0,
      left + Number(hold),
    );
    if (!left || kinds.length < left) return undefined;
    const id = index * 8 + held + 1;
    if (made.has(id)) return made.get(id);

    // Past the known pieces, the held one can still be swapped for whatever comes.
    const current = queue[index] ?? NONE;
    const choices = [];
    if (current !== NONE)
      choices.push({ kind: current, holds: false, rest: supplyAt(index + 1, held, left - 1) });
    const swapped = held === NONE ? queue[index + 1] : held;
    // A swap for the same kind changes nothing, except that it brings the piece in play back to the top.
    if (hold && swapped !== undefined && (index ? swapped !== current : !position.holdUsed)) {
      const rest = supplyAt(index + (held === NONE ? 2 : 1), current, left - 1);
      choices.push({ kind: swapped, holds: true, rest });
    }
    const supply = { id, kinds, choices };
    made.set(id, supply);
    return supply;
  }

  return supplyAt(0, position.held, count);
}
