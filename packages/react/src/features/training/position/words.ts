import type { AddonWords } from '../../../core.ts';

const cs = {
  'fumen.title': 'Pozice',
  'fumen.picture': 'Řádky shora: {rows}',
  'fumen.emptyPicture': 'Prázdná plocha',
  'fumen.previous': 'Předchozí strana',
  'fumen.next': 'Další strana',
  'fumen.page': 'Strana {page} z {pages}',
  'fumen.play': 'Hrát odtud',
  'fumen.build': 'Postavit',
  'fumen.back': 'K pozici',
  'fumen.notFumen': 'Tohle není fumen. Ten začíná znaky „v115@“.',
  'fumen.tooLong': 'Fumen je příliš dlouhý. Může mít 30 000 znaků a 2 000 stran.',
  'fumen.damaged': 'Fumenu kus chybí, nebo je v něm překlep. Zkopírujte ho prosím znovu a celý.',
  'fumen.tooHigh': 'Fumen má plná pole nad dvacátým řádkem, kam naše plocha nesahá.',
};

export type FumenWord = keyof typeof cs;

export const FUMEN_WORDS: AddonWords<FumenWord> = {
  cs,
  en: {
    'fumen.title': 'Position',
    'fumen.picture': 'Rows from the top: {rows}',
    'fumen.emptyPicture': 'An empty board',
    'fumen.previous': 'Previous page',
    'fumen.next': 'Next page',
    'fumen.page': 'Page {page} of {pages}',
    'fumen.play': 'Play from here',
    'fumen.build': 'Build it',
    'fumen.back': 'Position',
    'fumen.notFumen': 'This is not a fumen. One begins with “v115@”.',
    'fumen.tooLong': 'The fumen is too long. It can have 30,000 characters and 2,000 pages.',
    'fumen.damaged': 'The fumen is cut off or has a typo. Please copy all of it again.',
    'fumen.tooHigh': 'The fumen has cells above the twentieth row, where this board ends.',
  },
};
