// These come from the files that declare them, so that a site without React needs none of React's types.
import type { GameEvent, GameOptions, Handling } from '@kostky/rules';
import type { GameResult } from '@kostky/runtime';
import type { Messages } from '../core/messages/types.ts';
import type { KeyBindings, KeyScope } from '../core/preferences/keys.ts';
import type { Theme } from '../core/preferences/preferences.ts';
import type { SkinImages } from '../core/render/image-skin.ts';
import type { Skin } from '../core/render/skins.ts';
import type { TetrisControls } from '../core/store/types.ts';
import type { Token } from '../shared/player/token.ts';

/** The props of `<Tetris>` that are data. */
export interface GameProperties extends GameOptions {
  layout?: 'full' | 'compact' | 'arena';
  locale?: string;
  messages?: Messages;
  theme?: Theme;
  keyScope?: KeyScope;
  keys?: Partial<KeyBindings>;
  handling?: Partial<Handling>;
  ghost?: boolean;
  patterns?: boolean;
  /** `smooth`, `pixel`, `neon` or `flat`, the address of a picture, addresses by letter, or a skin of your own. */
  skin?: SkinImages | Skin;
  /** Whether a picture is centred on the piece's colour or fills the cell. */
  skinAs?: 'logo' | 'sprite';
  countdownMs?: number;
  captureEscape?: boolean;
  autoStart?: boolean;
}

/** Each loads an add-on: `true` with its defaults, or an object with its props. */
export interface AddonProperties {
  sound?: boolean | { music?: boolean };
  /** A text is the `storageKey`, which is otherwise `kostky`. */
  saves?: boolean | string | { storageKey?: string; preferencesKey?: string; game?: boolean };
  /** Turns `saves` on too. */
  records?: boolean | { quiet?: boolean; viewerUrl?: string };
  /** A text is the `server`. */
  leaderboard?:
    | boolean
    | string
    | {
        server?: string;
        board?: string;
        raceUrl?: string;
        inviteUrl?: string;
        token?: Token;
      };
  results?: boolean;
  settings?: boolean | { volume?: boolean; music?: boolean; onReset?: () => void };
  gamepad?: boolean;
  effects?: boolean;
  narration?:
    boolean | { defaultOn?: boolean; pieceKeys?: readonly string[]; heightsKeys?: readonly string[] };
  hint?: boolean | { keys?: readonly string[] };
  autoplay?: boolean | { attract?: boolean; moveMs?: number };
  undo?: boolean | { keys?: readonly string[]; redoKeys?: readonly string[] };
  finesse?: boolean | { drill?: boolean; halfTurn?: boolean };
  /** A text is the `replay`. */
  race?: boolean | string | { replay?: string; name?: string; raceUrl?: string };
  review?: boolean | { storageKey?: string };
  progress?: boolean | { storageKey?: string; drillUrl?: string };
}

type EventsWith<Details> = { [Type in keyof Details]: CustomEvent<Details[Type]> } & HTMLElementEventMap;

/** An element that also fires events of its own, given as the `detail` of each. */
export interface ElementWith<Details> extends HTMLElement {
  addEventListener: (<Type extends keyof EventsWith<Details>>(
    type: Type,
    listener: (event: EventsWith<Details>[Type]) => void,
    options?: boolean | AddEventListenerOptions,
  ) => void) &
    HTMLElement['addEventListener'];
  removeEventListener: (<Type extends keyof EventsWith<Details>>(
    type: Type,
    listener: (event: EventsWith<Details>[Type]) => void,
    options?: boolean | EventListenerOptions,
  ) => void) &
    HTMLElement['removeEventListener'];
}

/** `<kostky-game>`. Each property is also an attribute in kebab case, and the controls are its methods. */
export interface KostkyGameElement
  extends
    ElementWith<{ 'kostky-event': GameEvent; 'kostky-gameover': GameResult }>,
    GameProperties,
    AddonProperties,
    TetrisControls {
  /** The `token` of `leaderboard`. */
  token?: Token;
  focus: () => void;
}
