// A record does not say who played, so a link names the bot right after it.
const BOT_MARK = /&bot=(10|[1-9])(?!\d)/;

export const linkToMatch = (viewerUrl: string, record: string, strength: number | null = null): string =>
  `${viewerUrl.split('#')[0]}#${record}${strength ? `&bot=${strength}` : ''}`;

/** Mail may have wrapped and quoted the text. */
export const strengthInLink = (text: string): number | null =>
  Number(BOT_MARK.exec(text.replace(/[\s>]+/g, ''))?.[1]) || null;

/** `position` is that of the reader in the standings, from 0. The link then opens with their game. */
export function linkToStored(viewerUrl: string, id: string, position = -1): string {
  const [page = ''] = viewerUrl.split('#');
  return `${page}${page.includes('?') ? '&' : '?'}match=${id}${position < 0 ? '' : `&player=${position + 1}`}`;
}

export const positionInLink = (text: string): number =>
  Number(/[?&]player=([1-9]\d*)/.exec(text)?.[1] ?? 1) - 1;
