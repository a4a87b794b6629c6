import type { AddonWords } from '../../../core.ts';

const cs = {
  'ranking.ladder': 'Žebříček soubojů',
  'ranking.loading': 'Načítáme žebříček…',
  'ranking.reconnecting': 'Obnovujeme spojení…',
  'ranking.emptyLadder': 'Tady zatím nikdo není. Stačí odehrát pět rychlých zápasů.',
  'ranking.emptyClosed': 'Nikdo se nezapsal.',
  'ranking.opensIn': 'Začíná za',
  'ranking.closesIn': 'Končí za',
  'ranking.newGameIn': 'Nová hra za',
  'ranking.closed': 'Uzavřeno',
  'ranking.new': 'Nový',
  'ranking.join': 'Naskenujte a hrajte',
  'ranking.up': { one: 'O {count} místo výš', few: 'O {count} místa výš', other: 'O {count} míst výš' },
};

export type RankingWord = keyof typeof cs;

export const RANKING_WORDS: AddonWords<RankingWord> = {
  cs,
  en: {
    'ranking.ladder': 'Duel ladder',
    'ranking.loading': 'Loading the leaderboard…',
    'ranking.reconnecting': 'Reconnecting…',
    'ranking.emptyLadder': 'Nobody is here yet. It takes five quick matches.',
    'ranking.emptyClosed': 'Nobody entered.',
    'ranking.opensIn': 'Starts in',
    'ranking.closesIn': 'Ends in',
    'ranking.newGameIn': 'New game in',
    'ranking.closed': 'Closed',
    'ranking.new': 'New',
    'ranking.join': 'Scan and play',
    'ranking.up': { one: 'Up {count} place', other: 'Up {count} places' },
  },
};
