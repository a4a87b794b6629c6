import type { AddonWords, Translator } from '../../core.ts';

const cs = {
  'results.title': 'Rozbor hry',
  'results.record': 'Nový rekord',
  'results.visitBest': 'Nejlepší v této návštěvě',
  'results.assisted': 'S nápovědou, mimo pořadí',
  'results.seconds': '{value}\u00a0s',
  'results.againstBest': '{distance} proti rekordu',
  'results.againstVisit': '{distance} proti nejlepší v této návštěvě',
  'results.points': { one: 'bod', few: 'body', other: 'bodů' },
  'results.pieces': 'Dílků',
  'results.speed': 'Dílků za s',
  'results.presses': 'Stisků na dílek',
  'results.singles': 'Po jednom',
  'results.doubles': 'Dvojice',
  'results.triples': 'Trojice',
  'results.quads': 'Čtveřice',
  'results.spins': 'T-spiny',
  'results.perfects': 'Čistý stůl',
  'results.timeSplits': 'Čas na úsek',
  'results.scoreSplits': 'Body v čase',
  'results.thisGame': 'Tato hra',
  'results.best': 'Rekord',
};

export type ResultsWord = keyof typeof cs;

export const RESULTS_WORDS: AddonWords<ResultsWord> = {
  cs,
  en: {
    'results.title': 'Game details',
    'results.record': 'New record',
    'results.visitBest': 'Best of this visit',
    'results.assisted': 'Assisted, not ranked',
    'results.seconds': '{value}\u00a0s',
    'results.againstBest': '{distance} against your best',
    'results.againstVisit': '{distance} against the best of this visit',
    'results.points': { one: 'point', other: 'points' },
    'results.pieces': 'Pieces',
    'results.speed': 'Pieces a second',
    'results.presses': 'Presses a piece',
    'results.singles': 'Singles',
    'results.doubles': 'Doubles',
    'results.triples': 'Triples',
    'results.quads': 'Quads',
    'results.spins': 'T-spins',
    'results.perfects': 'Perfect clears',
    'results.timeSplits': 'Time for each part',
    'results.scoreSplits': 'Points over time',
    'results.thisGame': 'This game',
    'results.best': 'Best',
  },
};

export const formatSeconds = (
  ms: number,
  digits: number,
  { t, formatNumber }: Translator<ResultsWord>,
): string => t('results.seconds', { value: formatNumber(ms / 1000, digits) });

/** Puts the sign of `difference` before the text of its size. */
export const signed = (difference: number, size: string): string =>
  `${difference < 0 ? '−' : difference > 0 ? '+' : '±'}${size}`;
