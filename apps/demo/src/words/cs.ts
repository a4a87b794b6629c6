import type { Mode } from 'kostky/engine';

export const words = {
  brand: 'Hermes arcade',
  home: 'Domů',
  pages: 'Stránky',
  classic: 'Klasika',
  arcade: 'Arkáda',
  versus: 'Souboj',
  party: 'Parta',
  training: 'Trénink',
  leaderboard: 'Žebříček',
  compact: 'Kompakt',
  viewer: 'Záznam',
  language: 'Jazyk',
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
  paused: 'Rozehráno, pokračujte',
  coach: {
    tasks: {
      move: 'Posuňte dílek',
      turn: 'Otočte ho',
      drop: 'Položte ho',
      hold: 'Odložte si dílek na později',
    },
    gestures: {
      move: 'Táhněte prstem do strany',
      turn: 'Klepněte na plochu',
      drop: 'Švihněte dolů',
      hold: 'Švihněte nahoru',
    },
  },
  botPlays: 'Hraje robot',
  watch: 'Přehrát',
  link: 'Odkaz',
  copyLink: 'Zkopírovat odkaz na záznam',
  download: 'Stáhnout',
  copied: 'Odkaz je zkopírovaný.',
  copyYourself: 'Zkopírujte si odkaz:',

  versusLead: 'Co smažete, to soupeři přibude. S\u00a0kým se utkáte?',
  opponentMenu: 'Soupeři',
  leaveMatch: {
    title: 'Opustit souboj?',
    text: 'Souboj ještě neskončil. Když odejdete, už se k němu nevrátíte.',
    stay: 'Zůstat',
    leave: 'Odejít',
  },
  opponents: {
    bot: { name: 'Proti robotovi', text: 'Deset stupňů síly, od začátečníka po mistra T-spinů.' },
    local: { name: 'Dva hráči', text: 'Na jedné klávesnici, nebo každý se svým gamepadem.' },
    online: { name: 'Online', text: 'Pozvěte kamaráda odkazem, nebo vyzvěte kohokoli.' },
  },

  trainingLead: 'Od prvního stisku po celou hru. Co si procvičíte?',
  drillMenu: 'Cvičení',
  drills: {
    finesse: { name: 'Finesa', text: 'Každý dílek na své místo na co nejméně stisků.' },
    free: { name: 'Volná hra', text: 'Nic nepadá a každý dílek jde vzít zpět.' },
    editor: { name: 'Editor', text: 'Nakreslete pozici nebo vložte fumen a hrajte odtud.' },
    mistakes: { name: 'Vlastní chyby', text: 'Pozice z vašich her, ve kterých šlo zahrát lépe.' },
    progress: { name: 'Pokrok', text: 'Jak se mění váš výsledek, rychlost a přesnost.' },
    race: { name: 'Závod', text: 'Stejné dílky jako robot, nebo jako kamarád z odkazu.' },
    puzzles: { name: 'Hlavolamy', text: 'Od prvního podsunutí po trojité T-spiny a zahájení.' },
    clears: { name: 'Čistý stůl', text: 'Pozice za pozicí, a každá jde vyčistit beze zbytku.' },
  },
  bot: 'Robot',

  leaderboardLead: 'Server si každou hru přehraje, než ji zapíše. Kde zkusíte štěstí?',
  noServer: 'Server žebříčků teď není dostupný. Zahrát si můžete i bez něj.',
  boardMenu: 'Soutěže',
  nobody: 'První místo je volné',
  results: {
    needsName: 'Výsledek čeká na vaše jméno',
    waiting: 'Výsledek čeká na odeslání',
    sent: 'Výsledek jsme odeslali',
    unranked: 'Výsledek už nešlo zapsat, hra je uložená',
  },
  boards: {
    daily: { name: 'Denní hra', text: 'Dvě minuty a\u00a0pro všechny stejné dílky. Každý den jiné.' },
    sprint: { name: 'Sprint', text: 'Smažte 40\u00a0řádků co nejrychleji.' },
    ultra: { name: 'Ultra', text: 'Získejte co nejvíc bodů za dvě minuty.' },
    classic: { name: 'Klasika', text: 'Klasická pravidla, bez konce.' },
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

export type Words = typeof words;
