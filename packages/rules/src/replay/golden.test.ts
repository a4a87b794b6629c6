// These texts hold the meaning of version 1. If one fails, players' replays broke: mend the code, never the file.
import { expect, it } from 'vitest';
import { createGame, createReplay, parseReplay, reduce, verifyReplay } from '../index.ts';
import golden from '../testing/golden-v1.json' with { type: 'json' };
import { stack } from '../testing/play.ts';
import { valueOf } from '../testing/replays.ts';

it.each(Object.entries(golden))('the golden replay "%s" plays and is written as ever', (_, game) => {
  expect(valueOf(verifyReplay(game.text))).toMatchObject(game.figures);
  const { options, actions } = valueOf(parseReplay(game.text));
  expect(stack(actions.reduce(reduce, createGame(options))).split('\n')).toEqual(game.stack);
  expect(createReplay(options, actions)).toBe(game.text);
});
