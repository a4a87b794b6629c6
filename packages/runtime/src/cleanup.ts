/** Takes back what the function that returned it did. */
export type Cleanup = () => void;

export function cleanUpAll(...cleanups: Cleanup[]): Cleanup {
  return () => cleanups.forEach((cleanup) => cleanup());
}
