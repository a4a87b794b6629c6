import type { AddonWords } from '../../../core.ts';

const cs = {
  'finesse.faults': 'Chyby finesy',
  'finesse.hold': '{move}, držet',
  'finesse.task': 'Položte dílek do obrysu na co nejméně stisků.',
  'finesse.target': 'Dílek {type}, sloupce {from} až {to}, otočení {degrees}°',
  'finesse.elsewhere': 'Vedle. Takhle se tam dostanete:',
  'finesse.tooMany': {
    one: '{count} stisk navíc. Stačí:',
    few: '{count} stisky navíc. Stačí:',
    other: '{count} stisků navíc. Stačí:',
  },
  'finesse.uncounted': 'Gesta se tu nepočítají. Zkuste to tlačítky.',
  'finesse.streak': 'V řadě',
  'finesse.clean': 'Napoprvé',
  'finesse.weak': 'Slabiny',
};

export const FINESSE_WORDS: AddonWords<keyof typeof cs> = {
  cs,
  en: {
    'finesse.faults': 'Finesse faults',
    'finesse.hold': '{move}, held',
    'finesse.task': 'Put the piece in the outline with the fewest presses.',
    'finesse.target': 'Piece {type}, columns {from} to {to}, turned by {degrees}°',
    'finesse.elsewhere': 'Not there. This is the way:',
    'finesse.tooMany': {
      one: '{count} press too many. This will do:',
      other: '{count} presses too many. This will do:',
    },
    'finesse.uncounted': 'Gestures do not count here. Try it with the buttons.',
    'finesse.streak': 'In a row',
    'finesse.clean': 'First try',
    'finesse.weak': 'Weak spots',
  },
};
