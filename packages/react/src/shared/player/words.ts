import type { AddonWords } from '../../core.ts';

const cs = {
  'player.nameTooLong': {
    one: 'Jméno může mít nejvýš {count} znak.',
    few: 'Jméno může mít nejvýš {count} znaky.',
    other: 'Jméno může mít nejvýš {count} znaků.',
  },
  'player.badName': 'Jméno nesmí být prázdné ani obsahovat skryté znaky.',
  'player.addDevice': 'Hrát i na jiném zařízení',
  'player.scan':
    'Na druhém zařízení naskenujte kód nebo otevřete odkaz. Platí jednou a pět minut. Nikomu ho nedávejte.',
  'player.qrCode': 'QR kód s odkazem',
  'player.link': 'Odkaz',
  'player.linkExpired': 'Odkaz už neplatí. Vytvořte si nový.',
  'player.newLink': 'Nový odkaz',
  'player.done': 'Hotovo',
  'player.unavailable': 'Server teď není dostupný.',
  'player.retry': 'Zkusit znovu',
  'player.moveTitle': 'Hráč z jiného zařízení',
  'player.moveAsk': 'Chcete tady hrát jako tento hráč, s jeho jménem a výsledky?',
  'player.moveWarning':
    'Toto zařízení má vlastní výsledky. Přestanou být vaše a už je nepůjde smazat ani odeslat.',
  'player.moveYes': 'Ano, to jsem já',
  'player.moveNo': 'Ne',
  'player.alreadyHere': 'Tady už jako tento hráč hrajete. Otevřete odkaz na druhém zařízení.',
  'player.signedIn': 'Hrajete pod svým účtem, takže odkaz nepotřebujete.',
};

export type PlayerWord = keyof typeof cs;

export const PLAYER_WORDS: AddonWords<PlayerWord> = {
  cs,
  en: {
    'player.nameTooLong': {
      one: 'A name can have at most {count} character.',
      other: 'A name can have at most {count} characters.',
    },
    'player.badName': 'A name cannot be empty or have hidden characters.',
    'player.addDevice': 'Play on another device too',
    'player.scan':
      'On the other device, scan the code or open the link. It works once, for five minutes. Give it to nobody else.',
    'player.qrCode': 'QR code of the link',
    'player.link': 'Link',
    'player.linkExpired': 'The link no longer works. Make a new one.',
    'player.newLink': 'New link',
    'player.done': 'Done',
    'player.unavailable': 'The server cannot be reached now.',
    'player.retry': 'Try again',
    'player.moveTitle': 'Player from another device',
    'player.moveAsk': 'Play here as this player, with their name and results?',
    'player.moveWarning':
      'This device has results of its own. They will stop being yours, and you cannot delete or send them after that.',
    'player.moveYes': 'Yes, that is me',
    'player.moveNo': 'No',
    'player.alreadyHere': 'You already are this player here. Open the link on the other device.',
    'player.signedIn': 'You play under your account, so you do not need the link.',
  },
};
