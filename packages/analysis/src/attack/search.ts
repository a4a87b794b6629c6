// The attacking bot.
import type { Game } from '@kostky/rules/internal';
import { toPlace } from '../places.ts';
import { afterHold, searchLandings, type Target } from '../search.ts';
import { bestOf, createBeam } from './beam.ts';
import { createSearch, deepen, startOf, tryPlace } from './expand.ts';
import type { Skill } from './strengths.ts';

/** Chooses where the piece goes. It pauses after each small step, and gives the nodes searched so far. */
export function* chooseAttack(game: Game, skill: Skill): Generator<number, Target> {
  const { held, options } = game.position;
  const search = createSearch(game, skill.weights, skill.width);
  const holds = skill.holds && options.rules.hold;
  const start = startOf(game);
  const targets: Target[] = [];
  const beam = createBeam(skill.width);

  // The first lock is searched with the reducer's own moves, so it is sure to be possible.
  for (const from of [game, holds && afterHold(game)]) {
    if (!from) continue;
    const nextPiece = from !== game && held < 0 ? 2 : 1;
    searchLandings(from, (route, y, spin) => {
      const { kind, rotation, x } = route.game;
      if (!skill.tucks && route.descends) return;
      start.root = targets.push({ holds: from !== game, route, y, spin }) - 1;
      tryPlace(search, beam, start, kind, toPlace(rotation, x, y, spin), from.position.held, nextPiece);
    });
    yield search.nodes;
  }

  const last = yield* deepen(search, [beam, createBeam(skill.width)], skill.depth, holds);
  yield search.nodes;
  return targets[bestOf(last)!.root]!;
}
