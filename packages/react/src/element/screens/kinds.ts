// A component trusts the types of its props, but a page's script can give a property anything.
import type { PropertyName } from '../attributes.ts';
import type { Properties } from '../screen-types.ts';

const TEXTS: PropertyName[] = [
  'server',
  'name',
  'room',
  'board',
  'title',
  'match',
  'replay',
  'caption',
  'fumen',
  'puzzleId',
  'storageKey',
  'inviteUrl',
  'viewerUrl',
  'joinUrl',
];

const isText = (value: unknown): boolean => typeof value === 'string';

export function checkKinds(values: Properties): void {
  const { names, storageKey, inviteUrl, viewerUrl, joinUrl } = values;
  for (const name of TEXTS) {
    if (name in values && !isText(values[name]))
      throw new Error(`It must be text, not ${JSON.stringify(values[name])}.`);
  }
  if (storageKey === '') throw new Error('It must be a name, such as "my-site".');
  if (names && !(Array.isArray(names) && names.every(isText)))
    throw new Error('It must be a list of two names.');
  for (const url of [inviteUrl, viewerUrl, joinUrl]) {
    if (url && !URL.canParse(url, 'https://a')) throw new Error(`It must be an address, not "${url}".`);
  }
}
