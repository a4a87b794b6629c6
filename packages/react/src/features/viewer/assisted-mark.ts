// A replay cannot say that its game was assisted, so a link or a file says it right after the replay.
const MARK = '&assisted';

export const withAssistedMark = (replay: string, assisted: boolean): string =>
  assisted ? replay + MARK : replay;

/** Mail may have wrapped and quoted the text. */
export const hasAssistedMark = (text: string): boolean => text.replace(/[\s>]+/g, '').includes(MARK);
