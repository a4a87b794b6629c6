const MAX_LENGTH = 36;

/** A name for addresses that none of `taken` has, such as `vanocni-pohar` for "Vánoční pohár". */
export function nameFor(title: string, taken: string[]): string {
  const letters = title
    .toLowerCase()
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .replaceAll('ł', 'l')
    .replaceAll('ß', 'ss');
  const base = (letters.match(/[a-z\d]+/g) ?? ['board']).join('-').slice(0, MAX_LENGTH).replace(/-$/, '');
  let name = base;
  for (let number = 2; taken.includes(name); number++) name = `${base}-${number}`;
  return name;
}
