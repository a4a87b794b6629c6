import type { Locale } from 'kostky';
import { useSite } from '../site/Site.tsx';

const cs = {
  lead: 'Od prvního stisku po celou hru. Co si procvičíte?',
  menu: 'Cvičení',
  drills: {
    finesse: { name: 'Finesa', text: 'Každý dílek na své místo na co nejméně stisků.' },
    free: { name: 'Volná hra', text: 'Nic nepadá a každý dílek jde vzít zpět.' },
    editor: { name: 'Editor', text: 'Nakreslete pozici nebo vložte fumen a hrajte odtud.' },
    race: { name: 'Závod', text: 'Stejné dílky jako robot, nebo jako kamarád z odkazu.' },
    puzzles: { name: 'Hlavolamy', text: 'Od prvního podsunutí po trojité T-spiny a zahájení.' },
    clears: { name: 'Čistý stůl', text: 'Pozice za pozicí, a každá jde vyčistit beze zbytku.' },
  },
  bot: 'Robot',
};

const WORDS: Record<Locale, typeof cs> = {
  cs,
  en: {
    lead: 'From a single press to a whole game. What will you practise?',
    menu: 'Drills',
    drills: {
      finesse: { name: 'Finesse', text: 'Each piece to its place with the fewest presses.' },
      free: { name: 'Free play', text: 'Nothing falls, and every piece can be taken back.' },
      editor: { name: 'Editor', text: 'Paint a position or paste a fumen, and play from it.' },
      race: { name: 'Race', text: "The same pieces as the bot, or as a friend's link." },
      puzzles: { name: 'Puzzles', text: 'From the first tuck to T-spin triples and openers.' },
      clears: { name: 'Perfect clears', text: 'One position after another, and each can be wiped clean.' },
    },
    bot: 'Bot',
  },
};

export type Drill = keyof typeof cs.drills;

export const useTrainingWords = (): typeof cs => WORDS[useSite().locale];
