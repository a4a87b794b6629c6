import { useTetrisMessages, type AddonWords, type Translator } from '../../core.ts';
import { isTimed } from '../game-kind.ts';
import type { Entry } from '../storage/entry.ts';

const cs = {
  'records.title': 'Rekordy',
  'records.button': 'Rekord {result}',
  'records.bestScore': 'Nejlepší skóre',
  'records.bestTime': 'Nejlepší čas',
  'records.new': 'Nový rekord!',

  'records.best': 'Nejlepší',
  'records.recent': 'Poslední',
  'records.unranked': 'Mimo pořadí',
  'records.rules': 'Pravidla',
  'records.mode': 'Režim',
  'records.bestEmpty': 'Tady zatím žádný výsledek není. Dohrajte hru a první místo je vaše.',
  'records.recentEmpty': 'Tady najdete své poslední hry, i ty nedohrané.',
  'records.unrankedEmpty':
    'Sem patří hry s nápovědou, s vlastními pravidly, z připravené pozice nebo bez gravitace.',
  'records.assisted': 'S nápovědou',
  'records.versus': 'Souboj',
  'records.setup': 'Připravená pozice',
  'records.noGravity': 'Bez gravitace',
  'records.watch': 'Přehrát',
  'records.actions': 'Další možnosti',
  'records.copyLink': 'Odkaz',
  'records.copyReplay': 'Kopírovat',
  'records.linkCopied': 'Odkaz je zkopírovaný.',
  'records.replayCopied': 'Záznam je zkopírovaný jako text.',
  'records.copyYourself': 'Zkopírujte si tento text:',
  'records.download': 'Stáhnout',
  'records.delete': 'Smazat',
  'records.deleted': 'Hra je smazaná.',
  'records.undo': 'Vrátit',
  'records.unavailable':
    'Prohlížeč teď k uloženým hrám nedovolí přístup. Pokud máte hru otevřenou i jinde, zavřete ji tam.',
  'records.resume': 'Dohrát',
  'records.back': 'Zpět na rekordy',
  'records.more': 'Zobrazit další',
  'records.cannotResume': 'Záznam této hry je poškozený, proto v ní nelze pokračovat.',
  'records.unreadable': 'Některé uložené hry ({count}) se nepodařilo přečíst. Zůstávají uložené beze změny.',

  'records.export': 'Exportovat',
  'records.import': 'Importovat',
  'records.importing': 'Ověřuji záznamy…',
  'records.added': {
    one: 'Přibyla {count} hra.',
    few: 'Přibyly {count} hry.',
    other: 'Přibylo {count} her.',
  },
  'records.notKept':
    'Prohlížeč nedovolil hry uložit. Uvidíte je jen do zavření stránky, proto si soubor ponechte.',
  'records.noneAdded': 'Žádná hra nepřibyla.',
  'records.known': {
    one: '{count} hru už máte.',
    few: '{count} hry už máte.',
    other: '{count} her už máte.',
  },
  'records.damaged': {
    one: '{count} hru nelze ověřit.',
    few: '{count} hry nelze ověřit.',
    other: '{count} her nelze ověřit.',
  },
  'records.lostPreferences': 'Část nastavení se nepodařilo přečíst.',
  'records.notBackup': 'Tohle není soubor s rekordy. Vyberte ten, který vytvořilo tlačítko Exportovat.',
  'records.cutOff': 'Soubor je neúplný nebo poškozený. Exportujte ho prosím znovu.',
  'records.newerBackup': 'Soubor pochází z novější verze hry. Zkuste stránku načíst znovu.',
  'records.tooBig': 'Soubor je příliš velký. Importovat lze nejvýše 100 MB.',
};

export type RecordsWord = keyof typeof cs;

const WORDS: AddonWords<RecordsWord> = {
  cs,
  en: {
    'records.title': 'Records',
    'records.button': 'Best {result}',
    'records.bestScore': 'Best score',
    'records.bestTime': 'Best time',
    'records.new': 'New record!',

    'records.best': 'Best',
    'records.recent': 'Recent',
    'records.unranked': 'Unranked',
    'records.rules': 'Rules',
    'records.mode': 'Mode',
    'records.bestEmpty': 'No results here yet. Finish a game, and first place is yours.',
    'records.recentEmpty': 'Your latest games will be here, the unfinished ones too.',
    'records.unrankedEmpty': 'Games with hints, custom rules, a prepared position or no gravity go here.',
    'records.assisted': 'Assisted',
    'records.versus': 'Versus',
    'records.setup': 'Prepared position',
    'records.noGravity': 'No gravity',
    'records.watch': 'Watch',
    'records.actions': 'More options',
    'records.copyLink': 'Link',
    'records.copyReplay': 'Copy',
    'records.linkCopied': 'Link copied.',
    'records.replayCopied': 'Replay copied as text.',
    'records.copyYourself': 'Copy this text:',
    'records.download': 'Download',
    'records.delete': 'Delete',
    'records.deleted': 'Game deleted.',
    'records.undo': 'Undo',
    'records.unavailable':
      'The browser is refusing access to your stored games. If the game is open in another tab, close it there.',
    'records.resume': 'Continue',
    'records.back': 'Back to records',
    'records.more': 'Show more',
    'records.cannotResume': 'The replay of this game is damaged, so it cannot be continued.',
    'records.unreadable': 'Some stored games ({count}) could not be read. They are kept as they are.',

    'records.export': 'Export',
    'records.import': 'Import',
    'records.importing': 'Checking the replays…',
    'records.added': { one: '{count} game added.', other: '{count} games added.' },
    'records.notKept':
      'The browser refused to store the games. They last only until you close the page, so keep the file.',
    'records.noneAdded': 'No games added.',
    'records.known': { one: '{count} was already here.', other: '{count} were already here.' },
    'records.damaged': '{count} could not be verified.',
    'records.lostPreferences': 'Some settings could not be read.',
    'records.notBackup': 'This is not a file of records. Choose one that the Export button made.',
    'records.cutOff': 'The file is incomplete or damaged. Please export it again.',
    'records.newerBackup': 'The file comes from a newer version of the game. Try reloading the page.',
    'records.tooBig': 'The file is too big. At most 100 MB can be imported.',
  },
};

export const useRecordsWords = (): Translator<RecordsWord> => useTetrisMessages(WORDS);

/** The figure that a game is judged by. */
export function formatResult(entry: Entry, { formatTime, formatNumber }: Translator<RecordsWord>): string {
  return isTimed(entry) ? formatTime(entry.elapsedMs) : formatNumber(entry.score);
}
