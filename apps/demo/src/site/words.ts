import type { Locale } from 'kostky';
import type { Mode } from 'kostky/engine';

const cs = {
  brand: 'Hermes arcade',
  home: 'Domů',
  pages: 'Stránky',
  classic: 'Klasika',
  arcade: 'Arkáda',
  versus: 'Souboj',
  training: 'Trénink',
  leaderboard: 'Žebříček',
  compact: 'Kompakt',
  viewer: 'Záznam',
  otherLanguage: 'Switch to English',
  toLight: 'Přepnout na světlý vzhled',
  toDark: 'Přepnout na tmavý vzhled',

  compactKeys: 'Šipkami dílek posunete a otočíte, mezerníkem ho shodíte.',
  gestures: 'Hrát můžete i prstem na ploše: tahem dílek posunete, klepnutím otočíte a švihem dolů shodíte.',

  arcadeLead: 'Moderní pravidla, pět režimů. Který si zahrajete?',
  modeMenu: 'Režimy',
  startLevel: 'Počáteční level',
  modes: {
    endless: { name: 'Bez konce', goal: 'Vydržte co nejdéle.' },
    marathon: { name: 'Maraton', goal: 'Smažte 150\u00a0řádků a\u00a0získejte co nejvíc bodů.' },
    sprint: { name: 'Sprint', goal: 'Smažte 40\u00a0řádků co nejrychleji.' },
    ultra: { name: 'Ultra', goal: 'Získejte co nejvíc bodů za dvě minuty.' },
    dig: { name: 'Kopání', goal: 'Prokopejte se co nejrychleji deseti šedými řádky.' },
  } satisfies Record<Mode, { name: string; goal: string }>,
  best: 'Rekord',
  botPlays: 'Hraje počítač',
  watch: 'Přehrát',
  link: 'Odkaz',
  copyLink: 'Zkopírovat odkaz na záznam',
  download: 'Stáhnout',
  copied: 'Odkaz je zkopírovaný.',
  copyYourself: 'Zkopírujte si odkaz:',

  versusLead: 'Co smažete, to soupeři přibude. S\u00a0kým se utkáte?',
  opponentMenu: 'Soupeři',
  opponents: {
    bot: { name: 'Proti robotovi', text: 'Deset úrovní, od začátečníka po mistra T-spinů.' },
    local: { name: 'Dva hráči', text: 'Na jedné klávesnici, nebo každý se svým gamepadem.' },
    online: { name: 'Online', text: 'Pozvěte kamaráda odkazem, nebo vyzvěte kohokoli.' },
  },

  viewerTitle: 'Záznam hry',
  viewerIntro:
    'Tohle je ukázka. Svůj záznam získáte na konci hry v\u00a0Arkádě. Soubor sem stačí přetáhnout.',
  sample: 'Ukázková hra',
  viewerField: 'Odkaz nebo text záznamu',
  open: 'Otevřít',
  race: 'Závodit',
  chooseFile: 'Vybrat soubor',
  fileTooLarge: 'Soubor je příliš velký. Záznam má nejvýše 2 MB.',
  fileUnreadable: 'Soubor se nepodařilo přečíst. Zkuste ho vybrat znovu.',
};

export type Words = typeof cs;

export const WORDS: Record<Locale, Words> = {
  cs,
  en: {
    brand: 'Hermes arcade',
    home: 'Home',
    pages: 'Pages',
    classic: 'Classic',
    arcade: 'Arcade',
    versus: 'Versus',
    training: 'Training',
    leaderboard: 'Leaderboard',
    compact: 'Compact',
    viewer: 'Replay',
    otherLanguage: 'Přepnout do češtiny',
    toLight: 'Switch to the light theme',
    toDark: 'Switch to the dark theme',

    compactKeys: 'The arrows move and turn the piece, and Space drops it.',
    gestures:
      'You can also play on the board: drag to move the piece, tap to turn it, flick down to drop it.',

    arcadeLead: 'Modern rules in five modes. Which will it be?',
    modeMenu: 'Modes',
    startLevel: 'Start level',
    modes: {
      endless: { name: 'Endless', goal: 'Last as long as you can.' },
      marathon: { name: 'Marathon', goal: 'Clear 150 lines for the best score.' },
      sprint: { name: 'Sprint', goal: 'Clear 40 lines as fast as you can.' },
      ultra: { name: 'Ultra', goal: 'Score all you can in two minutes.' },
      dig: { name: 'Dig', goal: 'Dig through ten grey rows as fast as you can.' },
    },
    best: 'Best',
    botPlays: 'The bot is playing',
    watch: 'Watch',
    link: 'Link',
    copyLink: 'Copy a link to the replay',
    download: 'Save',
    copied: 'Link copied.',
    copyYourself: 'Copy this link:',

    versusLead: 'What you clear, your opponent gets. Who will it be?',
    opponentMenu: 'Opponents',
    opponents: {
      bot: { name: 'Against the bot', text: 'Ten strengths, from a beginner to a master of T-spins.' },
      local: { name: 'Two players', text: 'On one keyboard, or each with a gamepad.' },
      online: { name: 'Online', text: 'Invite a friend with a link, or take on anybody.' },
    },

    viewerTitle: 'Game replay',
    viewerIntro:
      'This is a sample. Finish an Arcade game to get your own replay. You can drop its file here.',
    sample: 'Sample game',
    viewerField: 'Link or text of a replay',
    open: 'Open',
    race: 'Race it',
    chooseFile: 'Choose a file',
    fileTooLarge: 'The file is too large. A replay can be 2 MB at most.',
    fileUnreadable: 'The file could not be read. Try choosing it again.',
  },
};
