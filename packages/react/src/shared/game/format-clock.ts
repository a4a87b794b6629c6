/** As minutes and whole seconds, such as `1:05`. */
export const formatClock = (ms: number): string =>
  `${Math.floor(ms / 60_000)}:${`${Math.floor(ms / 1000) % 60}`.padStart(2, '0')}`;
