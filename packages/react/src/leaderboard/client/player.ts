import * as v from 'valibot';
import { openStoredValues } from './stored-values.ts';

interface Player {
  version: 1;
  secret: string;
  name?: string | undefined;
}

export interface PlayerData {
  get: () => Player;
  setName: (name: string | undefined) => void;
}

const newSecret = (): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(24)), (byte) => byte.toString(16).padStart(2, '0')).join(
    '',
  );

/** Who the visitor is to one server. No other server ever sees that secret. */
export function openPlayer(view: Window, server: string): PlayerData {
  const secret = v.pipe(v.string(), v.regex(/^[!-~]{32,128}$/));
  const schema = v.object({ version: v.literal(1), secret, name: v.optional(v.string()) });
  const stored = openStoredValues<Player>(view, server, 'player', schema);

  function get(): Player {
    if (!stored.get('me')) stored.set('me', { version: 1, secret: newSecret() });
    return stored.get('me')!;
  }

  return { get, setName: (name) => stored.set('me', { ...get(), name }) };
}
