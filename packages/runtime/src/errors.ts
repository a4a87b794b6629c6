/** Throws outside the game's own work, where `window.onerror` and a site's error tracker see it. */
export function throwLater(error: unknown): void {
  setTimeout(() => {
    throw error;
  });
}

/** Calls a site's code, whose error must neither harm the game nor be swallowed. */
export function callSafely(listener: () => void): void {
  try {
    listener();
  } catch (error) {
    throwLater(error);
  }
}
