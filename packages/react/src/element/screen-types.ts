// As in types.ts, none of these needs React's types.
import type { Setup } from '@kostky/rules';
import type { MatchResult } from '@kostky/runtime';
import type { RoundOverResult } from '../features/online/room/use-round-over.ts';
import type { OnlineMatchResult } from '../features/online/screen/use-result.ts';
import type { PuzzleData } from '../features/training/trainer/position.ts';
import type { ReplayNote } from '../features/viewer/notes.ts';
import type { Token } from '../shared/player/token.ts';
import type { AddonProperties, ElementWith, GameProperties } from './types.ts';

type Words = Pick<GameProperties, 'locale' | 'messages' | 'theme'>;
type Look = Words & Pick<GameProperties, 'patterns' | 'skin' | 'skinAs'> & AddonProperties;
type Play = Look & Pick<GameProperties, 'ghost' | 'keyScope' | 'keys' | 'handling' | 'captureEscape'>;

interface VersusProperties
  extends Play, Pick<GameProperties, 'seed' | 'startLevel' | 'setup' | 'countdownMs'> {
  opponent?: 'bot' | 'local';
  strength?: number;
  firstTo?: number;
  viewerUrl?: string;
}

interface OnlineProperties extends Play {
  server?: string;
  token?: Token;
  name?: string;
  room?: string;
  autoJoin?: boolean;
  inviteUrl?: string;
  viewerUrl?: string;
}

interface RankingProperties extends Words {
  server?: string;
  token?: Token;
  board?: string;
  ladder?: boolean;
  period?: 'day' | 'week' | 'all';
  limit?: number;
  joinUrl?: string;
}

interface ReplayProperties extends Look {
  /** A replay or the record of a match, or a link that has one. By default, what follows `#` in the page's address. */
  replay?: string;
  notes?: readonly ReplayNote[];
  caption?: string;
  assisted?: boolean;
  autoPlay?: boolean;
  autoFocus?: boolean;
  /** Adds the button that fires `kostky-playfromhere`. */
  playFromHere?: boolean;
  /** With it, the element plays a stored match: `match`, or the one in the page's address. */
  server?: string;
  match?: string;
  names?: readonly [string, string];
}

interface ReviewProperties extends Look, Pick<GameProperties, 'keys' | 'handling'> {
  replay?: string;
  player?: 0 | 1;
  storageKey?: string;
}

interface PuzzleProperties extends Play {
  puzzle?: PuzzleData;
  puzzleId?: string | null;
  storageKey?: string;
}

interface DiagramProperties extends Play, Pick<GameProperties, 'rules' | 'gravity'> {
  fumen?: string;
  playable?: boolean;
}

/** The properties of all tags. */
export type Properties = GameProperties &
  VersusProperties &
  OnlineProperties &
  RankingProperties &
  ReplayProperties &
  ReviewProperties &
  PuzzleProperties &
  DiagramProperties & { view?: string; title?: string };

/** `<kostky-versus>`, which is `Versus`. */
export interface KostkyVersusElement
  extends ElementWith<{ 'kostky-matchover': MatchResult }>, VersusProperties {}

/** `<kostky-online>`, which is `OnlineVersus`. */
export interface KostkyOnlineElement
  extends ElementWith<{ 'kostky-matchover': OnlineMatchResult }>, OnlineProperties {}

/** `<kostky-room>`, which is `OnlineRoom`. */
export interface KostkyRoomElement
  extends ElementWith<{ 'kostky-roundover': RoundOverResult }>, OnlineProperties {
  view?: 'player' | 'screen';
}

/** `<kostky-ranking>`, which is `Ranking`. Its `title` is the heading. */
export interface KostkyRankingElement extends HTMLElement, RankingProperties {
  view?: 'page' | 'screen';
}

/** `<kostky-replay>`, which is `ReplayViewer`, or `MatchViewer` for a match. A call waits until it has loaded. */
export interface KostkyReplayElement extends ElementWith<{ 'kostky-playfromhere': Setup }>, ReplayProperties {
  play: () => void;
  pause: () => void;
  seek: (ms: number) => void;
}

/** `<kostky-review>`, which is `Review`. */
export interface KostkyReviewElement extends HTMLElement, ReviewProperties {}

/** `<kostky-puzzle>`, which is `Puzzle`. */
export interface KostkyPuzzleElement
  extends
    ElementWith<{
      'kostky-solved': { id?: string; assisted: boolean };
      'kostky-puzzlechange': string | null;
    }>,
    PuzzleProperties {}

/** `<kostky-diagram>`, which is `Fumen`. */
export interface KostkyDiagramElement extends HTMLElement, DiagramProperties {}
