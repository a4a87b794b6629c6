// Czech and English stand beside the code that speaks them. This gathers them, and names every word.
import { LOCALES as game } from '../core/messages/locales.ts';
import type { Locale, Message } from '../core/messages/types.ts';
import { GO_BACK_WORDS as goBack } from '../core/messages/words.ts';
import { WORDS as autoplay } from '../features/autoplay/words.ts';
import { COACH_WORDS as coach } from '../features/coach/parts/words.ts';
import { WORDS as hint } from '../features/hint/words.ts';
import { RANKING_WORDS as ranking } from '../features/leaderboard/ranking/words.ts';
import { WORDS as leaderboard } from '../features/leaderboard/screen/words.ts';
import { WORDS as narration } from '../features/narration/words.ts';
import { ROOM_WORDS as room } from '../features/online/room/words.ts';
import { WORDS as online } from '../features/online/words.ts';
import { WORDS as records } from '../features/records/words.ts';
import { RESULTS_WORDS as report } from '../features/report/words.ts';
import { WORDS as saves } from '../features/saves/words.ts';
import { WORDS as settings } from '../features/settings/words.ts';
import { WORDS as sound } from '../features/sound/words.ts';
import { EDITOR_WORDS as editor } from '../features/training/editor/words.ts';
import { FINESSE_WORDS as finesse } from '../features/training/finesse/words.ts';
import { WORDS as parts } from '../features/training/parts/words.ts';
import { WORDS as perfectClear } from '../features/training/perfect-clear/words.ts';
import { FUMEN_WORDS as position } from '../features/training/position/words.ts';
import { WORDS as puzzle } from '../features/training/puzzle/words.ts';
import { RACE_WORDS as race } from '../features/training/race/words.ts';
import { WORDS as trainer } from '../features/training/trainer/words.ts';
import { WORDS as undo } from '../features/training/undo/words.ts';
import { WORDS as versus } from '../features/versus/words.ts';
import { VIEWER_WORDS as viewer } from '../features/viewer/words.ts';
import { WORDS as dialog } from '../shared/controls/words.ts';
import { PLAYER_WORDS as player } from '../shared/player/words.ts';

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
  player,
  leaderboard,
  ranking,
  online,
  room,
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
  coach,
] as const;

type NamesIn<Table> = Table extends { en: infer Words } ? keyof Words : never;

/**
 * Words of the game, of its add-ons and of the other entries, to pass as `messages`. Each is optional, since a release may
 * add words. `Required<LocalePack>` asks for all.
 */
export type LocalePack = Partial<Record<NamesIn<(typeof TABLES)[number]>, Message>>;

export const gather = (locale: Locale): Required<LocalePack> =>
  Object.assign({}, ...TABLES.map((table) => table[locale]));
