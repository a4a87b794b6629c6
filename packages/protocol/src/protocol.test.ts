import { createReplay } from '@kostky/rules';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { readCode, readSteps, writeSteps, type Step } from './index.ts';

const step: fc.Arbitrary<Step> = fc.oneof(
  fc.record({
    type: fc.constantFrom(
      'left',
      'right',
      'softDrop',
      'hardDrop',
      'rotateCw',
      'rotateCcw',
      'rotate180',
      'hold',
    ),
  }),
  fc.record({ type: fc.constant('tick'), ms: fc.integer({ min: 1, max: 600_000 }) }),
  fc.record({ type: fc.constant('garbage'), rows: fc.integer({ min: 1, max: 40 }), hole: fc.nat(9) }),
);

it('reads joined texts as the steps that were written', () => {
  fc.assert(
    fc.property(fc.array(step), fc.array(step), (first, second) => {
      expect(readSteps(writeSteps(first) + writeSteps(second))).toEqual([...first, ...second]);
    }),
    { seed: 1 },
  );
});

it('writes steps as a replay does', () => {
  const steps: Step[] = [
    { type: 'tick', ms: 120 },
    { type: 'left' },
    { type: 'garbage', rows: 10, hole: 7 },
    { type: 'hardDrop' },
    { type: 'tick', ms: 5 },
  ];
  const replay = createReplay({ rules: 'modern', versus: true }, [{ type: 'start' }, ...steps]);
  expect(writeSteps(steps)).toBe(`${replay.split('.')[5]}.`);
});

// No dot, no last wait, a sign that is no digit, an unknown action, no rows, and a hole off the board.
it.each(['A', '.', 'A A.', 'JA.', 'IAAA.', 'IBKA.', 'g.'])('refuses the steps %j', (text) => {
  expect(readSteps(text)).toBeNull();
});

it.each([
  'KSTK27',
  ' kstk27\r\n',
  'KST K27',
  'kst\u2013k27',
  '\ufeffKST\u00a0K27\u200b',
  'ＫＳＴＫ２７',
  '„KSTK27“.',
  'Pojď hrát: https://example.org/souboj/?opponent=online&room=KSTK27&utm_source=chat',
  '> https://example.org/?opponent=online&amp;ro\n> om=KSTK27.',
])('finds the code in %j', (text) => {
  expect(readCode(text)).toBe('KSTK27');
});

it.each(['', 'KSTK2', 'KSTK277', 'KOSTKY', '?room=', 'quick', 'new'])('finds no code in %j', (text) => {
  expect(readCode(text)).toBeNull();
});
