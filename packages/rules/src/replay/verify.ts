import { createGame } from '../create.ts';
import { resolveOptions } from '../options.ts';
import { reduce } from '../reduce.ts';
import { refuse } from '../result.ts';
import { gameOptions } from '../selectors.ts';
import type { Action, GameOptions, GameState, ResolvedOptions, Result } from '../types.ts';
import { attempt, parseReplay, type ReplayOptions } from './parse.ts';

/** What playing a replay gave. The status is `'playing'` if the game was not finished. */
export interface VerifiedGame extends Pick<
  GameState,
  'status' | 'outcome' | 'score' | 'level' | 'lines' | 'pieces' | 'elapsedMs'
> {
  readonly options: ReplayOptions;
}

export function differingOption(played: ResolvedOptions, expected: GameOptions): string | undefined {
  const wanted = resolveOptions(expected);
  if (expected.seed !== undefined && `${played.seed}` !== `${wanted.seed}`) return 'seed';
  return (['rules', 'mode', 'startLevel', 'gravity', 'setup', 'goal', 'versus'] as const).find(
    (name) => JSON.stringify(played[name]) !== JSON.stringify(wanted[name]),
  );
}

/** Plays a replay's actions, each of which must happen in full. `apply` may watch them as it reduces. */
export function playActions(
  state: GameState,
  actions: readonly Action[],
  apply: typeof reduce = reduce,
): Result<GameState> {
  for (const action of actions) {
    const before = state;
    state = apply(before, action);
    if (before.outcome || (action.type === 'tick' && state.elapsedMs < before.elapsedMs + action.ms)) {
      return refuse('afterEnd', `The replay goes on after the game ended at ${state.elapsedMs} ms.`);
    }
    if (state === before) {
      return refuse('impossibleMove', `The move "${action.type}" at ${state.elapsedMs} ms cannot be made.`);
    }
  }
  return { ok: true, value: state };
}

/**
 * Plays a replay and gives the figures that follow from its moves. That proves that the game is legal, not
 * that a person played it. Never throws. It refuses for the reasons of `parseReplay`, and for `afterEnd`,
 * `impossibleMove`, `otherOptions` and `badExpected`.
 * @param expected The options that the game must have. What it leaves out must be the default, except that
 * any seed will do unless it names one.
 */
export function verifyReplay(text: string, expected?: GameOptions): Result<VerifiedGame> {
  const replay = parseReplay(text);
  return replay.ok ? verifyParsed(replay.value, expected) : replay;
}

/** `verifyReplay` for a caller that has already parsed the text. */
export function verifyParsed(
  { options, actions }: { options: ReplayOptions; actions: Action[] },
  expected?: GameOptions,
): Result<VerifiedGame> {
  const ready = createGame(options);

  if (expected !== undefined) {
    const played = gameOptions(ready);
    const other = attempt(
      () => differingOption(played, expected),
      'badExpected',
      'The expected options are bad',
    );
    if (!other.ok) return other;
    if (other.value) return refuse('otherOptions', `The replay's "${other.value}" is not what was expected.`);
  }

  const end = playActions(ready, actions);
  if (!end.ok) return end;
  const { status, outcome, score, level, lines, pieces, elapsedMs } = end.value;
  return { ok: true, value: { options, status, outcome, score, level, lines, pieces, elapsedMs } };
}
