import { randomBytes } from 'node:crypto';
import { playGame } from './games.ts';

type Handler = (request: Request) => Promise<Response>;

/** Calls a running server or a handler, as one browser would. */
export function visitor(
  server: { url: string } | Handler,
  { secret = randomBytes(16).toString('hex'), headers = {} } = {},
) {
  async function call(method: string, path: string, body?: unknown) {
    const request = new Request(`${'url' in server ? server.url : 'http://site.test'}${path}`, {
      method,
      headers: { ...(secret && { Authorization: `Bearer ${secret}` }), ...headers },
      body: typeof body === 'object' ? JSON.stringify(body) : (body as string),
    });
    const response = await ('url' in server ? fetch(request) : server(request));
    const text = await response.text();
    return { status: response.status, headers: response.headers, ...(text && JSON.parse(text)) };
  }

  const seeds = async (board = 'classic'): Promise<string[]> =>
    (await call('POST', `/api/boards/${board}/seeds`)).seeds;
  const send = (replay: string, { board = 'classic', name = 'Eva' } = {}) =>
    call('POST', `/api/boards/${board}/entries`, { name, replay });

  /** Plays a game on a new seed, without sending it. */
  async function play(board = 'classic', how?: Parameters<typeof playGame>[1]) {
    const { boards } = await call('GET', '/api/boards');
    const { options } = boards.find(({ name }) => name === board);
    return playGame({ ...options, seed: (await seeds(board))[0] }, how);
  }

  return {
    secret,
    call,
    seeds,
    send,
    play,
    enter: async ({
      board = 'classic',
      name = 'Eva',
      ...how
    }: { board?: string; name?: string } & Parameters<typeof playGame>[1] = {}) =>
      send((await play(board, how)).replay, { board, name }),
    list: (query = '', board = 'classic') => call('GET', `/api/boards/${board}/entries?${query}`),
  };
}
