import { useTetrisMessages, type AddonWords, type Translator } from '../../core.ts';

const cs = {
  'leaderboard.title': 'Žebříček',
  'leaderboard.day': 'Dnes',
  'leaderboard.yesterday': 'Včera',
  'leaderboard.week': 'Tento týden',
  'leaderboard.all': 'Celkově',
  'leaderboard.empty': 'Tady zatím nikdo není. Dohrajte hru a první místo je vaše.',
  'leaderboard.emptyPast': 'Ten den nikdo nehrál.',
  'leaderboard.unavailable': 'Žebříček teď není dostupný.',
  'leaderboard.retry': 'Zkusit znovu',
  'leaderboard.you': 'vy',
  'leaderboard.watch': 'Přehrát',
  'leaderboard.race': 'Závodit',
  'leaderboard.back': 'Zpět na žebříček',
  'leaderboard.replaysLater': 'Záznamy denní hry se ukážou, až její den skončí.',

  'leaderboard.counts': 'Hrajete o místo v žebříčku.',
  'leaderboard.countsLater': 'Žebříček teď není dostupný. Výsledek odešleme později.',
  'leaderboard.connecting': 'Připojujeme se k žebříčku. Hra spuštěná teď se nezapočítá.',
  'leaderboard.down': 'Žebříček není dostupný, hra se nezapočítá.',
  'leaderboard.notOpen': 'Žebříček ještě není otevřený, hra se nezapočítá.',
  'leaderboard.closed': 'Žebříček je uzavřený, hra se nezapočítá.',
  'leaderboard.signedOut': 'Přihlaste se, jinak se hra nezapočítá.',
  'leaderboard.noSeed': 'Tato hra se do žebříčku nepočítá.',
  'leaderboard.nextUnranked': 'Další hra se do žebříčku nezapočítá.',

  'leaderboard.name': 'Vaše jméno do žebříčku',
  'leaderboard.send': 'Odeslat',
  'leaderboard.rename': 'Změnit jméno',
  'leaderboard.save': 'Uložit',
  'leaderboard.badName': 'Tohle jméno použít nejde. Zkuste kratší, bez zvláštních znaků.',
  'leaderboard.sending': 'Odesíláme výsledek…',
  'leaderboard.kept': 'Výsledek teď nejde odeslat. Odešleme ho později.',
  'leaderboard.rank': '{rank}. místo v žebříčku',
  'leaderboard.rankEstimate': 'Asi {rank}. místo v žebříčku',
  'leaderboard.assisted': 'Hra s nápovědou se do žebříčku nepočítá.',
  'leaderboard.shortOfGoal': 'Do žebříčku se počítá jen hra, která dojde do cíle.',
  'leaderboard.tooFast': 'Hra byla na žebříček příliš rychlá.',
  'leaderboard.expiredSeed': 'Na zápis této hry už je pozdě.',
  'leaderboard.refused': 'Žebříček tuto hru nepřijal.',

  'leaderboard.remove': 'Smazat mé výsledky',
  'leaderboard.removeAsk': 'Smazat vaše výsledky ze všech žebříčků? Nejde to vrátit.',
  'leaderboard.removeYes': 'Smazat',
  'leaderboard.cancel': 'Zrušit',
};

export type LeaderboardWord = keyof typeof cs;

export const LEADERBOARD_WORDS: AddonWords<LeaderboardWord> = {
  cs,
  en: {
    'leaderboard.title': 'Leaderboard',
    'leaderboard.day': 'Today',
    'leaderboard.yesterday': 'Yesterday',
    'leaderboard.week': 'This week',
    'leaderboard.all': 'All time',
    'leaderboard.empty': 'Nobody is here yet. Finish a game, and first place is yours.',
    'leaderboard.emptyPast': 'Nobody played that day.',
    'leaderboard.unavailable': 'The leaderboard cannot be reached now.',
    'leaderboard.retry': 'Try again',
    'leaderboard.you': 'you',
    'leaderboard.watch': 'Watch',
    'leaderboard.race': 'Race it',
    'leaderboard.back': 'Back to the leaderboard',
    'leaderboard.replaysLater': 'Replays of the daily game appear once its day is over.',

    'leaderboard.counts': 'This game is for the leaderboard.',
    'leaderboard.countsLater': 'The leaderboard cannot be reached. Your result will be sent later.',
    'leaderboard.connecting': 'Connecting to the leaderboard. A game begun now will not be ranked.',
    'leaderboard.down': 'The leaderboard cannot be reached, so the game will not be ranked.',
    'leaderboard.notOpen': 'The leaderboard is not open yet, so the game will not be ranked.',
    'leaderboard.closed': 'The leaderboard has closed, so the game will not be ranked.',
    'leaderboard.signedOut': 'Sign in, or the game will not be ranked.',
    'leaderboard.noSeed': 'This game is not ranked.',
    'leaderboard.nextUnranked': 'The next game will not be ranked.',

    'leaderboard.name': 'Your name for the leaderboard',
    'leaderboard.send': 'Send',
    'leaderboard.rename': 'Change name',
    'leaderboard.save': 'Save',
    'leaderboard.badName': 'That name cannot be used. Try a shorter one, without special characters.',
    'leaderboard.sending': 'Sending your result…',
    'leaderboard.kept': 'Your result cannot be sent now. It will be sent later.',
    'leaderboard.rank': 'Rank {rank} on the leaderboard',
    'leaderboard.rankEstimate': 'About rank {rank} on the leaderboard',
    'leaderboard.assisted': 'An assisted game is not ranked.',
    'leaderboard.shortOfGoal': 'Only a game that reaches its goal is ranked.',
    'leaderboard.tooFast': 'The game was too fast to be ranked.',
    'leaderboard.expiredSeed': 'It is too late to rank this game.',
    'leaderboard.refused': 'The leaderboard did not accept this game.',

    'leaderboard.remove': 'Delete my results',
    'leaderboard.removeAsk': 'Delete your results from every leaderboard? This cannot be undone.',
    'leaderboard.removeYes': 'Delete',
    'leaderboard.cancel': 'Cancel',
  },
};

export const useLeaderboardWords = (): Translator<LeaderboardWord> => useTetrisMessages(LEADERBOARD_WORDS);

/** The word for a reason of the server's, if there is one. */
export const wordFor = (reason: string): LeaderboardWord | undefined =>
  `leaderboard.${reason}` in cs ? (`leaderboard.${reason}` as LeaderboardWord) : undefined;
