// Czech and English stand beside the code that speaks them. This gathers them, and names every word.
import { WORDS as autoplay } from '../addons/autoplay/words.ts';
import { WORDS as hint } from '../addons/hint/words.ts';
import { WORDS as narration } from '../addons/narration/words.ts';
import { WORDS as records } from '../addons/records/words.ts';
import { RESULTS_WORDS as report } from '../addons/report/words.ts';
import { WORDS as saves } from '../addons/saves/words.ts';
import { WORDS as settings } from '../addons/settings/words.ts';
import { WORDS as sound } from '../addons/sound/words.ts';
import { VIEWER_WORDS as viewer } from '../addons/viewer/words.ts';
import { WORDS as dialog } from '../addons/words.ts';
import { LOCALES as game } from '../core/messages/locales.ts';
import type { Locale, Message } from '../core/messages/types.ts';
import { GO_BACK_WORDS as goBack } from '../core/messages/words.ts';
import { WORDS as leaderboard } from '../leaderboard/screen/words.ts';
import { WORDS as online } from '../online/words.ts';
import { EDITOR_WORDS as editor } from '../training/editor/words.ts';
import { FINESSE_WORDS as finesse } from '../training/finesse/words.ts';
import { WORDS as parts } from '../training/parts/words.ts';
import { WORDS as perfectClear } from '../training/perfect-clear/words.ts';
import { FUMEN_WORDS as position } from '../training/position/words.ts';
import { WORDS as puzzle } from '../training/puzzle/words.ts';
import { RACE_WORDS as race } from '../training/race/words.ts';
import { WORDS as trainer } from '../training/trainer/words.ts';
import { WORDS as undo } from '../training/undo/words.ts';
import { WORDS as versus } from '../versus/words.ts';

const TABLES = [
  game,
  goBack,
  autoplay,
  hint,
  narration,
  records,
  report,
  saves,
  settings,
  sound,
  viewer,
  dialog,
  leaderboard,
  online,
  editor,
  finesse,
  parts,
  perfectClear,
  position,
  puzzle,
  race,
  trainer,
  undo,
  versus,
] as const;

type NamesIn<Table> = Table extends { en: infer Words } ? keyof Words : never;

/** Every word of the game, of its add-ons and of the other entries. Pass it as `messages`. */
export type LocalePack = Record<NamesIn<(typeof TABLES)[number]>, Message>;

export const gather = (locale: Locale): LocalePack =>
  Object.assign({}, ...TABLES.map((table) => table[locale]));
