/** A replay's 2 MB, with room for a link around it and for a file saved as UTF-16. */
const MAX_LENGTH = 4_200_000;

/**
 * Finds the replay in what a person has pasted or dropped: a link that has it after `#`, a message that
 * quotes it, or a file's content. It checks nothing: `ReplayViewer` and `verifyReplay` say what is wrong.
 */
export function findReplay(text: string): string {
  if (typeof text !== 'string' || text.length > MAX_LENGTH) return text;
  // UTF-16 that was read as UTF-8 has NULs between the letters and U+FFFD for its byte-order mark.
  const bare = text
    .replace(/[\0\uFFFD]/g, '')
    .replace(/^[> \t]+/gm, '')
    .replace(/%0[AD]|%20|[\s\p{Cf}]+/giu, '');
  const whole = /K\d{1,6}(\.[\w-]*){5}\.[a-z\d]{7}/.exec(bare)?.[0];
  return whole ?? bare.slice(bare.search(/#K\d/) + 1);
}
