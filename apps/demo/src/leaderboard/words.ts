import { useSite } from '../site/Site.tsx';

const cs = {
  lead: 'Server si každou hru přehraje, než ji zapíše. Kde zkusíte štěstí?',
  noServer: 'Server žebříčků teď není dostupný. Zahrát si můžete i bez něj.',
  menu: 'Soutěže',
  nobody: 'První místo je volné',
  boards: {
    daily: { name: 'Denní hra', text: 'Dvě minuty a\u00a0pro všechny stejné dílky. Každý den jiné.' },
    sprint: { name: 'Sprint', text: 'Smažte 40\u00a0řádků co nejrychleji.' },
    ultra: { name: 'Ultra', text: 'Získejte co nejvíc bodů za dvě minuty.' },
    classic: { name: 'Klasika', text: 'Klasická pravidla, bez konce.' },
  },
};

const en: typeof cs = {
  lead: 'The server replays every game before it ranks it. Which will you try?',
  noServer: 'The leaderboard server cannot be reached. You can still play.',
  menu: 'Boards',
  nobody: 'First place is open',
  boards: {
    daily: { name: 'Daily game', text: 'Two minutes, and the same pieces for all. New ones each day.' },
    sprint: { name: 'Sprint', text: 'Clear 40 lines as fast as you can.' },
    ultra: { name: 'Ultra', text: 'Score all you can in two minutes.' },
    classic: { name: 'Classic', text: 'Classic rules, with no end.' },
  },
};

export type BoardName = keyof typeof cs.boards;

export const useBoardWords = (): typeof cs => ({ cs, en })[useSite().locale];
