import { rankedBy, verifyReplay, type GameOptions } from '../../../engine.ts';

export const STORY_SERVER = '/story-server/';

const BOARDS: Record<string, GameOptions> = {
  classic: {},
  sprint: { rules: 'modern', mode: 'sprint' },
  ultra: { rules: 'modern', mode: 'ultra' },
};

const ME = {
  account: 'browser',
  name: '',
  nameFromSite: false,
  nameLimits: { nameCharacters: 24, nameBytes: 256 },
  banned: false,
  hasResults: false,
};

/** Storybook has no server, so this answers for one until the undo. It ranks the story's own games. */
export function standInForServer(isDown: boolean, server = STORY_SERVER): () => void {
  const { fetch } = window;
  const games: {
    id: string;
    board: string;
    name: string;
    replay: string;
    score: number;
    lines: number;
    elapsedMs: number;
  }[] = [];

  function answer(path: string, { method, body }: RequestInit): object | null {
    const [kind, name = '', part] = path.split(/[/?]/);
    if (kind === 'players' && method === 'GET') return { ...ME, now: new Date() };
    if (kind === 'players' && part === 'transfers') return { code: '0'.repeat(32), expiresInMs: 300_000 };
    if (kind === 'players' && method === 'POST') {
      const renamed = JSON.parse(body as string);
      for (const game of games) game.name = renamed.name;
      return renamed;
    }
    if (kind === 'players') return (games.splice(0), null);
    if (kind === 'entries') return { replay: games[Number(name)]!.replay };
    if (!name) {
      return {
        boards: Object.entries(BOARDS).map(([name, options]) => ({
          name,
          options,
          rankedBy: rankedBy(options),
        })),
      };
    }
    if (part === 'seeds')
      return { seeds: Array.from({ length: 10 }, () => `${Math.random()}`), expiresInMs: 1e8 };

    if (method === 'POST') {
      const sent = JSON.parse(body as string);
      const played = verifyReplay(sent.replay);
      if (played.ok) games.push({ ...sent, ...played.value, id: `${games.length}`, board: name });
    }
    const ranked = games
      .filter(({ board }) => board === name)
      .sort((a, b) => (name === 'sprint' ? a.elapsedMs - b.elapsedMs : b.score - a.score))
      .map((game, index) => ({ ...game, rank: index + 1 }));
    return {
      entries: ranked,
      own: ranked[0] ?? null,
      entry: ranked.find(({ id }) => id === `${games.length - 1}`),
    };
  }

  window.fetch = async (address, init = {}) => {
    const path = `${address}`.split(`${server}api/`)[1];
    if (path === undefined) return fetch(address, init);
    return isDown ? Response.error() : Response.json(answer(path, init));
  };
  return () => void (window.fetch = fetch);
}
