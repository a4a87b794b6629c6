const MARK = /&(?:amp;)?t=((?:\d{1,4}(?::|%3A|h|m(?:in)?)){0,2}(?:\d{1,6}(?:[.,]\d{1,3})?)?)/i;
const UNIT_SECONDS: Record<string, number> = { h: 3600, m: 60 };

/** From `75.5`, `1:15.5` or, as video sites write it, `1m15s`. */
function toSeconds(time: string): number {
  const parts = time.toLowerCase().replace(',', '.').split(/:|%3a/);
  if (parts.length > 1) return parts.reduce((sum, part) => sum * 60 + (parseFloat(part) || 0), 0);
  const amounts = [...parts[0]!.matchAll(/([\d.]+)([hm]?)/g)];
  return amounts.reduce((sum, [, amount, unit]) => sum + +amount! * (UNIT_SECONDS[unit!] ?? 1), 0);
}

/** The moment that a link names after its replay, with `&t=`. Mail may have wrapped and quoted it. */
export function momentInLink(text: string): number {
  const afterPage = text.replace(/\s*\n[\s>]*|\p{Cf}/gu, '').replace(/^[^#]*#/, '');
  return Math.round(toSeconds(MARK.exec(afterPage)?.[1] ?? '') * 1000);
}
