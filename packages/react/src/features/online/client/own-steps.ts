import { MAX_BATCH_STEPS, writeSteps, type Garbage, type PageMessage, type Step } from '@kostky/protocol';
import type { GameState } from '@kostky/rules';

interface Entry {
  step: Step;
  /** The rows of attack that it sent. */
  sent: number;
}

/** The player's own steps in a round, and how many of them have gone to the room. */
export interface OwnSteps {
  readonly epoch: number;
  all: () => Step[];
  /** `game` is the one that the step left. */
  add: (step: Step, game: GameState) => void;
  takeBatch: () => PageMessage | undefined;
  /** Sends again what follows, since a socket that closes loses what was on its way. */
  rewind: (heard: number) => void;
  /** What is left of the garbage that was due after `heard` steps, now that the later ones have taken or cancelled some. */
  stillDue: (due: readonly Garbage[], heard: number) => Garbage[];
}

const rowsSent = ({ events }: GameState): number =>
  events.reduce((sum, event) => sum + (event.type === 'clear' ? (event.attack?.sent ?? 0) : 0), 0);

function cancel(due: Garbage[], rows: number): Garbage[] {
  return due.flatMap((garbage) => {
    const cancelled = Math.min(rows, garbage.rows);
    rows -= cancelled;
    return cancelled < garbage.rows ? [{ ...garbage, rows: garbage.rows - cancelled }] : [];
  });
}

/** `known` are the steps that the room has already. */
export function createOwnSteps(epoch: number, known: Step[]): OwnSteps {
  const entries: Entry[] = known.map((step) => ({ step, sent: 0 }));
  let sentCount = entries.length;
  /** The room may have these, so they do not change any more. */
  let fixedCount = sentCount;

  return {
    epoch,
    all: () => entries.map(({ step }) => step),
    add(step, game) {
      const last = entries.length > fixedCount ? entries.at(-1) : undefined;
      if (step.type !== 'tick' || last?.step.type !== 'tick')
        return void entries.push({ step, sent: rowsSent(game) });
      last.step = { type: 'tick', ms: last.step.ms + step.ms };
      last.sent += rowsSent(game);
    },
    takeBatch() {
      const from = sentCount;
      const steps = entries.slice(from, from + MAX_BATCH_STEPS).map(({ step }) => step);
      sentCount += steps.length;
      fixedCount = Math.max(fixedCount, sentCount);
      return steps.length ? { type: 'steps', epoch, from, steps: writeSteps(steps) } : undefined;
    },
    rewind(heard) {
      sentCount = heard;
    },
    stillDue: (due, heard) =>
      entries
        .slice(heard)
        .reduce(
          (left, { step, sent }) => (step.type === 'garbage' ? left.slice(1) : cancel(left, sent)),
          [...due],
        ),
  };
}
