import {
  gameOptions,
  msUntilNextStep,
  reduce,
  type Action,
  type GameState,
  type Handling,
  type Move,
} from '@kostky/rules';
import { createRecorder, dropDistance } from '@kostky/rules/internal';
import { beatAt, type Countdown } from './countdown.ts';
import { delayOf, msUntilRepeat, postpone, rateOf, repeating, repeats, withoutPress } from './repeat.ts';
import { isEngaged, type Play } from './state.ts';
import type { Stream } from './stream.ts';
import type { Driver } from './types.ts';

/** One change of the store in the making: a copy of its play, which the functions here work on. */
export interface Update {
  readonly play: Play;
  readonly handling: Handling;
  readonly queue: Stream['queue'];
  readonly isRefereed: boolean;
}

export const freshPlay = (game: GameState, driver: Driver): Omit<Play, 'clock' | 'endedAt'> => ({
  game,
  session: { driver, assisted: driver === 'bot' },
  recorder: createRecorder(gameOptions(game)),
  pressed: [],
  countdown: null,
});

export const msUntilDue = ({ game, pressed }: Play): number =>
  Math.min(msUntilNextStep(game), msUntilRepeat(pressed, game.elapsedMs));

function reportEnd({ play: { game, session, recorder }, queue, isRefereed }: Update): void {
  if (session.driver !== 'player' || isRefereed) return;
  const { score, level, lines, pieces, elapsedMs, outcome } = game;
  queue('end', {
    score,
    level,
    lines,
    pieces,
    elapsedMs,
    outcome,
    replay: recorder.text(),
    assisted: session.assisted,
  });
}

/** Puts another game in place of the current one. */
export function replace(update: Update, game: GameState, driver: Driver): void {
  const { play } = update;
  if (play.game.pieces && !play.game.outcome) reportEnd(update);
  Object.assign(play, freshPlay(game, driver));
}

/** Keeps the session's number in step with a countdown; `null` ends it. */
export function setCountdown(play: Play, countdown: Countdown | null): void {
  const { countdown: shown, ...session } = play.session;
  const beat = countdown ? Math.max(1, beatAt(countdown, performance.now())) : undefined;
  play.countdown = countdown;
  if (beat !== shown) play.session = beat ? { ...session, countdown: beat } : session;
}

/** Says whether the action changed the game. */
export function apply(update: Update, action: Action): boolean {
  const { play, queue } = update;
  const before = play.game;
  const game = (play.game = reduce(before, action));
  if (play.countdown && (game.status === 'playing' || action.type === 'pause')) setCountdown(play, null);
  if (game.status !== 'playing' && !play.countdown && play.pressed.length) play.pressed = [];
  if (game === before) return false;

  const played: Action =
    action.type === 'tick' ? { type: 'tick', ms: game.elapsedMs - before.elapsedMs } : action;
  play.recorder.add(played);
  queue('action', played, game);
  for (const event of game.events) queue('event', event, game, play.session);
  if (game.events.length) queue('events', game.events, game, play.session);
  if (game.status === 'over') {
    play.endedAt = performance.now();
    reportEnd(update);
  }
  return true;
}

/** Starts a ready game, or resumes a paused one. */
export function enterPlay(update: Update): void {
  apply(update, { type: update.play.game.status === 'paused' ? 'resume' : 'start' });
}

/** Makes a move as often as it goes, without locking the piece by a soft drop. Says whether it went at all. */
function slide(update: Update, move: Move): boolean {
  const { play } = update;
  const start = play.game;
  const hasRoom = (): boolean => move !== 'softDrop' || dropDistance(play.game) > 0;
  while (play.game.pieces === start.pieces && hasRoom() && apply(update, { type: move }));
  return play.game !== start;
}

/** Makes the repeats that are due. */
export function runRepeats(update: Update): void {
  const { play, handling } = update;
  if (play.countdown) return;
  for (const entry of repeating(play.pressed)) {
    const now = play.game.elapsedMs;
    if (entry.dueAt > now) continue;
    const rate = rateOf(handling, entry.move);
    if (rate) {
      // More than a fraction late means that it was sliding until the handling changed.
      const dueAt = now - entry.dueAt < 1 ? entry.dueAt : now;
      play.pressed = postpone(play.pressed, entry, dueAt + rate);
      apply(update, { type: entry.move });
    } else if (slide(update, entry.move)) {
      // It stays due, so that it follows each turn, fall and new piece.
      return runRepeats(update);
    }
  }
}

/** Lets time pass. Stopping at each step and repeat makes the game the same however late the timer fires. */
export function passTime(update: Update, ms: number): void {
  const { play } = update;
  for (let left = ms; left > 0 && play.game.status === 'playing';) {
    const step = Math.min(left, msUntilDue(play));
    apply(update, { type: 'tick', ms: step });
    runRepeats(update);
    left -= step;
  }
}

export function releaseMove({ play, handling }: Update, move: Move, source: string | undefined): void {
  play.pressed = withoutPress(play.pressed, move, source, play.game.elapsedMs, handling);
}

/** During a countdown a press makes no move, but its delay already runs. */
export function pressMove(update: Update, move: Move, source: string | undefined): void {
  const { play, handling } = update;
  if (!isEngaged(play)) return;
  update.queue('press', move);
  if (repeats(move)) {
    const delay = delayOf(handling, move, gameOptions(play.game).rules.softDropWaits);
    const headStart = play.countdown ? play.countdown.endsAt - performance.now() : 0;
    releaseMove(update, move, source);
    play.pressed = [
      { move, source, dueAt: play.game.elapsedMs + Math.max(0, delay - headStart) },
      ...play.pressed,
    ];
  }
  const slidesDown = move === 'softDrop' && !rateOf(handling, move);
  if (!slidesDown) apply(update, { type: move });
}
