import { Refusal } from '../refusal.ts';

const WINDOW_MS = 60_000;
/** Wrong codes a minute. A hall shares one address, and some of it mistypes. */
const PER_PLAYER = 10;
const PER_ADDRESS = 60;

export interface GuessLimit {
  /** Throws for a caller who has tried too many wrong codes, whatever the next one is. */
  check: () => void;
  addWrong: (code: string) => void;
}

/** Only different codes count, so that a hall that asks for a closed room stays within the limit. */
export function createGuessLimits(): (address: string, player: string) => GuessLimit {
  const wrong = new Map<string, Set<string>>();
  let endsAt = 0;

  return (address, player) => {
    const limits = [
      [`address ${address}`, PER_ADDRESS],
      [`player ${player}`, PER_PLAYER],
    ] as const;
    return {
      check() {
        const now = performance.now();
        if (now >= endsAt) {
          wrong.clear();
          endsAt = now + WINDOW_MS;
        }
        if (limits.every(([key, most]) => (wrong.get(key)?.size ?? 0) < most)) return;
        throw new Refusal(429, 'tooMany', 'Too many wrong codes. Wait a minute.', endsAt - now);
      },
      addWrong(code) {
        for (const [key] of limits) wrong.set(key, (wrong.get(key) ?? new Set<string>()).add(code));
      },
    };
  };
}
