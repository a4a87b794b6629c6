/** What `KeyboardEvent.key` or `.code` gives for a key with no character, but for those that the game leaves alone. */
const NAMED_KEY = new RegExp(
  `^(${[
    'Key[A-Z]|Digit\\d|F\\d\\d?|Arrow(Left|Right|Up|Down)|Page(Up|Down)|(Shift|Control)(Left|Right)?',
    'Space|Enter|Escape|Backspace|Delete|Insert|Home|End|Clear|Pause|PrintScreen|ContextMenu|Dead|AltGraph',
    '(Caps|Num|Scroll)Lock|Bracket(Left|Right)|Backquote|Backslash|Slash|Comma|Period|Minus|Equal|Quote|Semicolon',
    '(Numpad|Intl|Lang|Audio|Media|Browser|Launch|Channel|Color)\\w+',
  ].join('|')})$`,
);

export const isKeyName = (name: string): boolean => [...name].length === 1 || NAMED_KEY.test(name);

export function normalizeKey(key: string): string {
  return key === ' ' ? 'Space' : key.length === 1 ? key.toLowerCase() : key;
}

/** The character of a code such as `KeyA` or `Digit1` on a US keyboard. Any other name stays as it is. */
export const withoutCodePrefix = (name: string): string =>
  normalizeKey(name.replace(/^(Key|Digit)(?=.$)/, ''));

/** The letter printed on the key, or the one in its place on a US keyboard where the layout is not Latin. */
export function keyOf({ key = '', code = '' }: KeyboardEvent): string {
  const isLatin = /^[ -~\p{sc=Latin}]$/u.test(key);
  return code.startsWith('Key') && !isLatin ? withoutCodePrefix(code) : normalizeKey(key);
}
