import type { AddonWords } from '../../../core.ts';

const cs = {
  'race.rival': 'Soupeř',
  'race.best': 'Váš rekord',
  'race.assisted': '{name} (s nápovědou)',
  'race.board': 'Hrací plocha: {name}',
  'race.toBeat': 'Závod se stejnými dílky. {name}: {result}',
  'race.even': 'Nastejno',
  'race.won': 'Vyhráváte o {gap}!',
  'race.lost': 'Prohráváte o {gap}.',
  'race.drawn': 'Remíza.',
  'race.onlyYou': 'Vyhráváte, soupeř do cíle nedošel.',
  'race.onlyRival': 'Tentokrát jste do cíle nedošli.',
  'race.challenge': 'Vyzvat kamaráda',
  'race.againstBest': 'Závod s rekordem',
  'race.versus': 'Tohle je záznam ze souboje. Závodit se dá jen se hrou jednoho hráče.',
};

export const RACE_WORDS: AddonWords<keyof typeof cs> = {
  cs,
  en: {
    'race.rival': 'Rival',
    'race.best': 'Your best',
    'race.assisted': '{name} (assisted)',
    'race.board': 'Board: {name}',
    'race.toBeat': 'A race with the same pieces. {name}: {result}',
    'race.even': 'Even',
    'race.won': 'You win by {gap}!',
    'race.lost': 'You lose by {gap}.',
    'race.drawn': 'A draw.',
    'race.onlyYou': 'You win: your rival did not finish.',
    'race.onlyRival': 'You did not finish this time.',
    'race.challenge': 'Challenge a friend',
    'race.againstBest': 'Race your best',
    'race.versus': 'This replay is from a match. A race needs a game of one player.',
  },
};
