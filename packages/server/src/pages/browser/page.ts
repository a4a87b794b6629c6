/** The start page. The script is served in `assets/` under it. */
export const ROOT = new URL('..', import.meta.url).href;

export function writeTime(element: HTMLTimeElement, iso: string): void {
  const format = { dateStyle: 'medium', timeStyle: 'short' } as const;
  element.dateTime = iso;
  element.textContent = new Date(iso).toLocaleString(document.documentElement.lang, format);
}
