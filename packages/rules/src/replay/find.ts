/** A replay's 2 MB, with room for a link around it and for a file saved as UTF-16. */
const MAX_LENGTH = 4_200_000;

const WHOLE_REPLAY = /K\d{1,6}(\.[\w-]*){5}\.[a-z\d]{7}/;
/** `_7D` is the brace that opens its settings. */
const MATCH_START = /M\d{1,6}\._7D[\w-]*\.K\d/;
const WHOLE_MATCH = /^M\d{1,6}\.[\w-]*(\.K\d{1,6}(\.[\w-]*){6}){2,100}\.[a-z\d]{7}/;

/**
 * Finds the replay, or the record of a match, in what a person has pasted or dropped: a link that has it after `#`, a message that
 * quotes it, or a file's content. It checks nothing: `ReplayViewer` and `verifyReplay` say what is wrong.
 */
export function findReplay(text: string): string {
  if (typeof text !== 'string' || text.length > MAX_LENGTH) return text;
  // UTF-16 that was read as UTF-8 has NULs between the letters and U+FFFD for its byte-order mark.
  const bare = text
    .replace(/[\0\uFFFD]/g, '')
    .replace(/^[> \t]+/gm, '')
    .replace(/%0[AD]|%20|[\s\p{Cf}]+/giu, '');
  // A match comes first, since its record has replays inside.
  const matchAt = bare.search(MATCH_START);
  if (matchAt >= 0) return WHOLE_MATCH.exec(bare.slice(matchAt))?.[0] ?? bare.slice(matchAt);
  const whole = WHOLE_REPLAY.exec(bare)?.[0];
  return whole ?? bare.slice(bare.search(/#[KM]\d/) + 1);
}
