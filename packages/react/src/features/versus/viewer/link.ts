// A record does not say who played, so a link names the bot right after it.
const BOT_MARK = /&bot=(10|[1-9])(?!\d)/;

export const linkToMatch = (viewerUrl: string, record: string, strength: number | null = null): string =>
  `${viewerUrl.split('#')[0]}#${record}${strength ? `&bot=${strength}` : ''}`;

/** Mail may have wrapped and quoted the text. */
export const strengthInLink = (text: string): number | null =>
  Number(BOT_MARK.exec(text.replace(/[\s>]+/g, ''))?.[1]) || null;

export function linkToStored(viewerUrl: string, id: string): string {
  const [page = ''] = viewerUrl.split('#');
  return `${page}${page.includes('?') ? '&' : '?'}match=${id}`;
}
