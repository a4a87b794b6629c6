import type { ComponentType } from 'react';
import { createTetrisStore } from '../core.ts';
import { ADDON_NAMES } from './addons.ts';
import { NOT_LOADED, type PropertyName } from './attributes.ts';
import type { Tag, ViewProps } from './element.tsx';
import { Game } from './Game.tsx';

/** Joins an element's methods to a screen that may not have loaded yet. */
export interface Remote {
  /** The calls that the screen has not made yet. */
  calls: [method: string, args: unknown[]][];
  pause?: (() => void) | undefined;
}

export type ScreenView = ComponentType<ViewProps & { remote: Remote }>;

const WORDS = ['locale', 'messages', 'theme'] as const;
const LOOK = [...WORDS, 'patterns', 'skin', 'skinAs', ...ADDON_NAMES] as const;
const PLAY = [...LOOK, 'ghost', 'keyScope', 'keys', 'handling', 'captureEscape'] as const;
const START = ['seed', 'startLevel', 'setup', 'countdownMs'] as const;
const ONLINE = [...PLAY, 'server', 'token', 'name', 'room', 'autoJoin', 'inviteUrl', 'viewerUrl'] as const;

const game: Tag = {
  properties: [
    ...PLAY,
    ...START,
    'rules',
    'mode',
    'goal',
    'versus',
    'gravity',
    'layout',
    'autoStart',
    'token',
  ],
  createContent() {
    const store = createTetrisStore();
    const { subscribe, ...methods } = store;
    return {
      methods,
      pause: store.pause,
      view: (props) => (props.isConnected ? <Game {...props} store={store} /> : null),
    };
  },
};

/** A tag whose code loads with its first element. The element's own text shows until then, and stays if that fails. */
const screen = (
  load: () => Promise<{ View: ScreenView }>,
  properties: PropertyName[],
  methods: string[] = [],
): Tag => ({
  properties,
  createContent(host, renderSoon) {
    const remote: Remote = { calls: [] };
    let View: ScreenView | undefined;
    let hasShown = false;
    load().then(
      (loaded) => {
        ({ View } = loaded);
        renderSoon();
      },
      (error) => console.error(`kostky: <${host.localName}> cannot start. ${NOT_LOADED} ${error}`),
    );

    const caller =
      (method: string) =>
      (...args: unknown[]): void => {
        remote.calls.push([method, args]);
        renderSoon();
      };
    return {
      methods: Object.fromEntries(methods.map((method) => [method, caller(method)])),
      pause: () => remote.pause?.(),
      view(props) {
        hasShown ||= props.isConnected && !!View;
        return View && hasShown ? (
          <View {...props} remote={remote} />
        ) : (
          <div>
            <slot />
          </div>
        );
      },
    };
  },
});

/** Each `import()` becomes a file that loads on demand. */
export const TAGS: Record<string, Tag> = {
  'kostky-game': game,
  'kostky-versus': screen(
    () => import('./screens/versus.tsx'),
    [...PLAY, ...START, 'opponent', 'strength', 'firstTo', 'viewerUrl'],
  ),
  'kostky-online': screen(() => import('./screens/online.tsx'), [...ONLINE]),
  'kostky-room': screen(() => import('./screens/room.tsx'), [...ONLINE, 'view']),
  'kostky-ranking': screen(
    () => import('./screens/ranking.tsx'),
    [...WORDS, 'server', 'token', 'board', 'ladder', 'period', 'limit', 'title', 'joinUrl', 'view'],
  ),
  'kostky-replay': screen(
    () => import('./screens/replay.tsx'),
    [
      ...LOOK,
      'replay',
      'notes',
      'caption',
      'assisted',
      'autoPlay',
      'autoFocus',
      'playFromHere',
      'server',
      'match',
      'names',
    ],
    ['play', 'pause', 'seek'],
  ),
  'kostky-review': screen(
    () => import('./screens/review.tsx'),
    [...LOOK, 'keys', 'handling', 'replay', 'player', 'storageKey'],
  ),
  'kostky-puzzle': screen(
    () => import('./screens/puzzle.tsx'),
    [...PLAY, 'puzzle', 'puzzleId', 'storageKey'],
  ),
  'kostky-diagram': screen(
    () => import('./screens/diagram.tsx'),
    [...PLAY, 'fumen', 'playable', 'rules', 'gravity'],
  ),
};
