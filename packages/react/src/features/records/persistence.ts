/** Asks the browser not to clear this site's storage to make room. Firefox would ask the player, so not there. */
export function requestPersistence({ navigator }: Window): void {
  // The Permissions API cannot tell: Chrome says "prompt" too, and then decides by itself.
  if (!/\bGecko\/\d/.test(navigator.userAgent)) navigator.storage?.persist?.().catch(() => {});
}
