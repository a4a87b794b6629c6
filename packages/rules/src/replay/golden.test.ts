// These texts fix the meaning of each version. If one fails, players' replays broke: mend the code, never the file.
import { expect, it } from 'vitest';
import { createGame, createReplay, parseReplay, reduce, verifyMatch, verifyReplay } from '../index.ts';
import matches from '../testing/golden-match-v1.json' with { type: 'json' };
import first from '../testing/golden-v1.json' with { type: 'json' };
import second from '../testing/golden-v2.json' with { type: 'json' };
import { stack } from '../testing/play.ts';
import { valueOf } from '../testing/replays.ts';

it.each([first, second].flatMap(Object.entries))(
  'the golden replay "%s" plays and is written as ever',
  (_, game) => {
    expect(valueOf(verifyReplay(game.text))).toMatchObject(game.figures);
    const { options, actions } = valueOf(parseReplay(game.text));
    expect(stack(actions.reduce(reduce, createGame(options))).split('\n')).toEqual(game.stack);
    expect(createReplay(options, actions)).toBe(game.text);
  },
);

it.each(Object.entries(matches))('the golden match "%s" plays as ever', (_, { text, result }) => {
  expect(valueOf(verifyMatch(text))).toMatchObject(result);
});
