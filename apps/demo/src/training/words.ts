import type { Locale } from 'kostky';
import { useSite } from '../site/Site.tsx';

const cs = {
  lead: 'Nic tu nepadá a nikdo nespěchá. Co si procvičíte?',
  menu: 'Cvičení',
  drills: {
    free: { name: 'Volná hra', text: 'Bez gravitace, a každý dílek jde vzít zpět.' },
  },
};

const WORDS: Record<Locale, typeof cs> = {
  cs,
  en: {
    lead: 'Nothing falls here, and nobody is in a hurry. What will you practise?',
    menu: 'Drills',
    drills: {
      free: { name: 'Free play', text: 'No gravity, and every piece can be taken back.' },
    },
  },
};

export type Drill = keyof typeof cs.drills;

export const useTrainingWords = (): typeof cs => WORDS[useSite().locale];
