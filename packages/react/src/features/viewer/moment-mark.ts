const MARK = /&(?:amp;)?t=(?:(\d{1,4})(?::|%3A))?(\d{1,6}(?:[.,]\d{1,3})?)/i;

/** The moment that a link names after its replay, as `&t=75.5` or `&t=1:15.5`. Mail may have wrapped and quoted it. */
export function momentInLink(text: string): number {
  const afterPage = text.replace(/\s*\n[\s>]*/g, '').replace(/^[^#]*#/, '');
  const [, minutes = '0', seconds = '0'] = MARK.exec(afterPage) ?? [];
  return Math.round((+minutes * 60 + +seconds.replace(',', '.')) * 1000);
}
