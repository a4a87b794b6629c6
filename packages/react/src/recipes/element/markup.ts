/** A text is an attribute's value, and `true` an attribute with none. */
export type Attributes = Record<string, string | number | boolean | undefined>;

const escape = (text: string): string =>
  text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('"', '&quot;');

/** The tag as a site would write it. */
export function markup(attributes: Attributes, header: string): string {
  const lines = Object.entries(attributes).flatMap(([name, value]) => {
    if (!value) return [];
    return value === true ? `  ${name}` : `  ${name}="${escape(`${value}`)}"`;
  });
  const slot = header ? [`  <b slot="header">${escape(header)}</b>`] : [];
  return ['<kostky-game', ...lines, '>', ...slot, '</kostky-game>'].join('\n');
}
