import { useTetrisMessages, type AddonWords, type Translator } from '../../core.ts';

const cs = {
  'puzzle.title': 'Hlavolam',
  'puzzle.goalLines': {
    one: 'Smažte {count} řádek',
    few: 'Smažte {count} řádky',
    other: 'Smažte {count} řádků',
  },
  'puzzle.goalSpin': '{spin} za {lines}',
  'puzzle.goalBareSpin': 'Udělejte {spin}',
  'puzzle.goalClear': 'Vyčistěte celou plochu',
  'puzzle.goalClearWithin': {
    one: 'Vyčistěte plochu jediným řádkem',
    other: 'Vyčistěte plochu nejvýše {count} řádky',
  },
  'puzzle.goalShape': 'Postavte vyznačený tvar',
  'puzzle.toCome': 'Další dílky: {pieces}',
  'puzzle.takeBack': 'Zpět',
  'puzzle.retry': 'Znovu',
  'puzzle.hint': 'Nápověda',
  'puzzle.solution': 'Řešení',
  'puzzle.thinking': 'Hledám…',
  'puzzle.none': 'Odsud už to nevyjde. Vraťte dílek, nebo začněte znovu.',
  'puzzle.unsolvable': 'Tento hlavolam nemá řešení.',
  'puzzle.tooHard': 'Možností je tu příliš mnoho, řešení se najít nepodařilo.',
  'puzzle.showing': 'Dívejte se…',
  'puzzle.shown': 'A teď vy',
  'puzzle.solved': 'Vyřešeno!',
  'puzzle.assisted': 'S pomocí. Zvládnete to i bez ní?',
  'puzzle.misplaced': 'Sem dílek nepatří',
  'puzzle.outOfPieces': 'Došly dílky',
  'puzzle.topOut': 'Došlo místo',
  'puzzle.outOfReach': 'Čistý stůl už nevyjde',
  'puzzle.tryAgain': 'Zkusit znovu',
  'puzzle.takePieceBack': 'Vrátit dílek',
  'puzzle.blocked': 'Prohlížeč nedovolil uložit váš postup.',
};

const WORDS: AddonWords<keyof typeof cs> = {
  cs,
  en: {
    'puzzle.title': 'Puzzle',
    'puzzle.goalLines': { one: 'Clear {count} row', other: 'Clear {count} rows' },
    'puzzle.goalSpin': '{spin} for {lines}',
    'puzzle.goalBareSpin': 'Make a {spin}',
    'puzzle.goalClear': 'Clear the whole board',
    'puzzle.goalClearWithin': {
      one: 'Clear the board in one row',
      other: 'Clear the board within {count} rows',
    },
    'puzzle.goalShape': 'Build the marked shape',
    'puzzle.toCome': 'Next pieces: {pieces}',
    'puzzle.takeBack': 'Undo',
    'puzzle.retry': 'Retry',
    'puzzle.hint': 'Hint',
    'puzzle.solution': 'Solution',
    'puzzle.thinking': 'Searching…',
    'puzzle.none': 'There is no way from here. Take a piece back, or begin again.',
    'puzzle.unsolvable': 'This puzzle has no solution.',
    'puzzle.tooHard': 'There are too many ways to try, and no solution was found.',
    'puzzle.showing': 'Watch…',
    'puzzle.shown': 'Your turn',
    'puzzle.solved': 'Solved!',
    'puzzle.assisted': 'With help. Can you do it without?',
    'puzzle.misplaced': 'That piece goes elsewhere',
    'puzzle.outOfPieces': 'Out of pieces',
    'puzzle.topOut': 'Out of room',
    'puzzle.outOfReach': 'The clear is out of reach',
    'puzzle.tryAgain': 'Try again',
    'puzzle.takePieceBack': 'Take it back',
    'puzzle.blocked': 'The browser refused to save your progress.',
  },
};

export type TrainerWords = Translator<keyof typeof cs>;

export const useTrainerWords = (): TrainerWords => useTetrisMessages(WORDS);
