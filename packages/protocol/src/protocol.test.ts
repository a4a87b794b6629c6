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

it('writes steps as version 1 does', () => {
  expect(
    readSteps('120tLRSCAFH107gD')!
      .map((it) => Object.values(it).join(' '))
      .join(),
  ).toBe('tick 120,left,right,softDrop,rotateCw,rotateCcw,rotate180,hold,garbage 10 7,hardDrop');
});

it.each(['X', '12', '0t', '5g', '-1t', '1.5t', 'L R', '99999999t', 'l'])('refuses the steps %j', (text) => {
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
