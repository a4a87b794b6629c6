import { act, renderHook } from '@testing-library/react';
import { beforeEach, describe, expect, it } from 'vitest';
import { KeyList, TetrisProvider, useTetrisMessages } from '../../index.ts';
import { fakeClock, LAST_PIECE, mount, playing, rowsReady, tap, textsOf, wait } from '../../testing/game.tsx';

beforeEach(fakeClock);

const translator = (props = {}, words?) =>
  renderHook(() => useTetrisMessages(words), {
    wrapper: ({ children }) => <TetrisProvider {...props}>{children}</TetrisProvider>,
  }).result.current;

describe('words and figures', () => {
  it.each([
    ['cs', ['0 řádků', '1 řádek', '2 řádky', '4 řádky', '5 řádků', '22 řádků', '1\u00a0234 řádků']],
    ['en', ['0 lines', '1 line', '2 lines', '4 lines', '5 lines', '22 lines', '1,234 lines']],
  ])('have the plurals of %s', (locale, expected) => {
    const { t } = translator({ locale });
    expect([0, 1, 2, 4, 5, 22, 1234].map((count) => t('lineCount', { count }))).toEqual(expected);
  });

  it.each([
    [0, '0:00,00', '0:00.00'],
    [9, '0:00,00', '0:00.00'],
    [59_999, '0:59,99', '0:59.99'],
    [62_500, '1:02,50', '1:02.50'],
    [3_600_290, '60:00,29', '60:00.29'],
  ])('give %i ms to a hundredth', (ms, ...expected) => {
    expect(['cs', 'en'].map((locale) => translator({ locale }).formatTime(ms))).toEqual(expected);
  });

  it('are replaced entry by entry, with placeholders and plural forms, also in mid-game', () => {
    const game = playing({ layout: 'full', setup: { ...LAST_PIECE, lines: 3 } });
    const lineCount = { few: '{count} řady', other: '{count} řad' };
    game.update({
      messages: { score: 'Body', finalScore: '{score} $& {typo}', lineCount, level: undefined },
    });
    game.play('hardDrop');
    const texts = textsOf(game.root).join('|');
    expect(texts).toContain('Konec|0 $& {typo}|3 řady');
    expect(texts).toContain('Body|0|Level|1');
  });

  it.each([
    ['en-GB', undefined, '1,234 lines'],
    ['en_GB', undefined, '1,234 lines'],
    ['cs-CZ', undefined, '1 234 řádků'],
    ['de', { score: 'Punkte' }, '1.234 lines'],
    ['pl', { lineCount: { few: '{count} linie', other: '{count} linii' } }, '1234 linie'],
  ])('follow the language tag %s, with English for what is missing', (locale, messages, expected) => {
    const { t } = translator({ locale, messages });
    expect(t('lineCount', { count: 1234 }).replace(/\s/g, ' ')).toBe(expected);
  });

  it.each([
    [{ score: 1 }, 'punkt'],
    [{ score: 22 }, 'punkty'],
    [{ score: 228 }, 'punktów'],
    [{ score: '2,00' }, 'punktu'],
    [{ score: '12 002' }, 'punkty'],
  ])('choose a plural form by any number, also a formatted one: %j', (values, form) => {
    const finalScore = {
      one: '{score} punkt',
      few: '{score} punkty',
      many: '{score} punktów',
      other: '{score} punktu',
    };
    const { t } = translator({ locale: 'pl', messages: { finalScore } });
    expect(t('finalScore', values).split(' ').at(-1)).toBe(form);
  });

  it('choose it by the placeholder that a message names', () => {
    const en = {
      'my.progress': { by: 'total', one: '{count} of {total} line', other: '{count} of {total} lines' },
    };
    expect(translator({ locale: 'en' }, { en }).t('my.progress', { count: 1, total: 4 })).toBe(
      '1 of 4 lines',
    );
  });

  it("include an add-on's own: in the locale, else in English, and replaceable", () => {
    const en = { 'clock.title': 'Clock', 'clock.left': { one: '{count} tick', other: '{count} ticks' } };
    const cs = { 'clock.title': 'Hodiny', 'clock.left': '{count}×' };
    const say = ({ t }) => [t('clock.title'), t('clock.left', { count: 1 }), t('score')].join();
    expect(say(translator({}, { en, cs }))).toBe('Hodiny,1×,Skóre');
    expect(say(translator({}, { en }))).toBe('Clock,1 tick,Skóre');
    expect(say(translator({ locale: 'en', messages: { 'clock.title': 'Watch' } }, { en, cs }))).toBe(
      'Watch,1 tick,Score',
    );
  });
});

describe('KeyList', () => {
  const listed = (props, claim?) => {
    const game = mount({ ...props, children: <KeyList /> });
    if (claim) act(() => void game.addon.claimKey({ label: 'Rada', onPress() {}, keys: claim }));
    return textsOf(game.root).join(' ');
  };

  it.each([
    [{}, 'Ovládání Pohyb ← → Dolů ↓ Rotace ↑ X Okamžitý pád Mezerník Pauza P Esc Restart R Start Enter'],
    [
      { rules: 'modern', locale: 'en' },
      'Controls Move ← → Down ↓ Rotate ↑ X Rotate back Z Y Half turn A Hard drop Space Hold C Shift Pause P Esc Restart R Start Enter',
    ],
    [
      { keys: { left: ['X'], hardDrop: ['r'], pause: [], hold: ['h'] } },
      'Ovládání Pohyb X → Dolů ↓ Rotace ↑ Okamžitý pád R Start Enter',
    ],
    [{ keyScope: 'none' }, ''],
  ])('lists the keys really bound with %j', (props, expected) => {
    expect(listed(props)).toBe(expected);
  });

  it.each([
    [['h', 'x', 'c'], 'Start Enter Rada H C'],
    [['H', 'X', ' '], 'Start Enter Rada H'],
    [['r'], 'Start Enter'],
  ])("lists of an add-on's keys %j those that the game leaves free", (keys, end) => {
    expect(listed({}, keys)).toMatch(new RegExp(`${end}$`));
  });
});

describe('the live region', () => {
  it('is polite, and tells of the start, a pause and the end', () => {
    const game = mount({ setup: LAST_PIECE });
    const said = [[], ['start'], ['pause'], ['resume'], ['hardDrop']].map((steps) => {
      game.play(...steps);
      return game.said();
    });
    expect(game.root.querySelector('[aria-live]')).toHaveAttribute('aria-live', 'polite');
    expect(said).toEqual(['', 'Hra běží', 'Pauza', 'Hra běží', 'Konec, Vaše skóre: 0']);
  });

  it.each([
    [{ setup: rowsReady(1) }, '1 řádek'],
    [{ setup: { ...rowsReady(4), lines: 9 } }, '4 řádky, Level 2'],
    [{ setup: rowsReady(2), locale: 'en' }, '2 lines'],
    [{ setup: { ...rowsReady(1), lines: 39 }, mode: 'sprint' }, '1 řádek, Hotovo!, Váš čas: 0:00,00'],
    [
      { setup: { ...rowsReady(4), board: 'GGGGGGGGG.\n'.repeat(4) }, rules: 'modern' },
      '4 řádky, Čistý stůl!',
    ],
  ] as const)('sums up a clear: %#', (props, expected) => {
    const game = playing(props);
    game.play('hardDrop');
    expect(game.said()).toBe(expected);
  });

  it('stays silent for moves, steps and locks', () => {
    const game = playing({ rules: 'modern' });
    const observer = new MutationObserver(() => {});
    observer.observe(game.root, { subtree: true, childList: true, characterData: true });
    ['ArrowLeft', 'x', 'ArrowDown', 'c', 'Space'].forEach((key) => tap(key));
    wait(25_000);
    expect([game.state().pieces, observer.takeRecords()]).toEqual([2, []]);
  });

  it('changes its text when the same thing happens twice, so that it is read again', () => {
    const game = playing({ setup: { board: 'GGGGGG....\n'.repeat(3), queue: 'II' } });
    const [first, second] = [1, 2].map(() => {
      game.play('right', 'right', 'right', 'hardDrop');
      return game.said();
    });
    expect(first).toBe('1 řádek');
    expect(second).toMatch(/^1 řádek\W$/);
  });
});
