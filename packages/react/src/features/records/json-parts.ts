/**
 * Gives the text of each item or member of the array or object that `json` begins with, and says at the end whether
 * that was closed. `JSON.parse` can need twenty times a text's size, so a large file is parsed part by part.
 */
export function* partsOf(json: string): Generator<string, boolean> {
  let depth = 0;
  let from = 1;
  let isInText = false;
  for (let at = 0; at < json.length; at++) {
    const letter = json[at];
    if (letter === '"') isInText = !isInText;
    else if (isInText) at += letter === '\\' ? 1 : 0;
    else if (letter === '{' || letter === '[') depth++;
    else if (letter === '}' || letter === ']' ? --depth === 0 : letter === ',' && depth === 1) {
      const part = json.slice(from, at).trim();
      if (part) yield part;
      if (depth === 0) return true;
      from = at + 1;
    }
  }
  return false;
}

/** The text of the named members of the first object in a text, or nothing if that object has no end. */
export function membersOf<Name extends string>(
  text: string,
  names: readonly Name[],
): Partial<Record<Name, string>> | undefined {
  const members: Partial<Record<Name, string>> = {};
  const parts = partsOf(text.slice(Math.max(0, text.indexOf('{'))));
  for (let part = parts.next(); ; part = parts.next()) {
    if (part.done) return part.value ? members : undefined;
    const { value } = part;
    const name = value[0] === '"' && names.find((each) => value.startsWith(`${each}"`, 1));
    if (name) members[name] = value.slice(value.indexOf(':') + 1).trim();
  }
}
