import fc from 'fast-check';
import { expect } from 'vitest';
import { signed } from '../../../rules/src/testing/replays.ts';
import { visitor } from './visitor.ts';

const text = fc.oneof(
  fc.string({ unit: 'binary' }),
  fc.constantFrom(
    '',
    '\0',
    '__proto__',
    'constructor',
    '-1',
    '1e3',
    'true',
    '9'.repeat(30),
    '0000-00-00',
    '2027-02-30',
  ),
);
const part = fc.oneof(text.map(encodeURIComponent), fc.constantFrom('%', '%00', '%ff', '%E0%A4%A'));

/** Sends seeded bad requests to every route. None may get a 5xx, and the server must work afterwards. */
export async function fuzzRoutes(server: Parameters<typeof visitor>[0]): Promise<void> {
  const eva = visitor(server);
  const { replay } = await eva.play('classic', { pieces: 5 });

  // The check is made anew, so that the damage reaches the parser and the rules.
  const damaged = fc
    .tuple(fc.nat(replay.length - 9), fc.nat(3), fc.stringMatching(/^[\w.-]{0,4}$/))
    .map(([at, cut, added]) => signed(replay.slice(0, at) + added + replay.slice(at + cut, -8)));
  const name = fc.oneof(text, fc.constantFrom('\ud800', 'Eva'), fc.jsonValue());
  const body = fc.oneof(
    fc.record({ name: fc.constant('Eva'), replay: damaged }),
    fc.record({ name, replay: fc.oneof(fc.constant(replay), text, fc.jsonValue()) }),
    fc.json(),
    text,
  );
  const board = fc.oneof(fc.constantFrom('classic', 'daily'), part);
  const query = fc.tuple(fc.constantFrom('period', 'date', 'limit'), part).map((pair) => pair.join('='));
  const request = fc.oneof(
    { weight: 4, arbitrary: body.map((sent) => ['POST', '/api/boards/classic/entries', sent]) },
    fc.tuple(board, body).map(([name, sent]) => ['POST', `/api/boards/${name}/seeds`, sent]),
    {
      weight: 2,
      arbitrary: fc
        .tuple(board, query)
        .map(([name, asked]) => ['GET', `/api/boards/${name}/entries?${asked}`]),
    },
    part.map((id) => ['GET', `/api/entries/${id}/replay`]),
    fc.tuple(fc.constantFrom('GET', 'PUT', 'DELETE'), part).map(([method, path]) => [method, `/api/${path}`]),
  );

  const reasons = new Set<string>();
  await fc.assert(
    fc.asyncProperty(request, async ([method, path, sent]) => {
      const { status, reason, message } = await eva.call(method as string, path as string, sent);
      expect(status).toBeLessThan(500);
      if (status >= 400) expect([reason, message]).toEqual([expect.any(String), expect.any(String)]);
      reasons.add(reason);
    }),
    { seed: 15, numRuns: 500 },
  );
  expect([...reasons]).toEqual(
    expect.arrayContaining([
      'badBody',
      'badName',
      'badQuery',
      'malformed',
      'impossibleMove',
      'unknownBoard',
      'notFound',
    ]),
  );
  expect((await eva.enter()).status).toBe(201);
}
