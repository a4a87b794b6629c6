import { forBoth, type Pair } from '@kostky/rules/internal';
import { createPlay, createRuntime, LOCAL_MATCH } from '@kostky/runtime';
import { createContext, useContext, useEffect, useState, type ReactElement, type ReactNode } from 'react';
import { TetrisProvider, TetrisRoot, useTetrisPreferences, type TetrisProviderProps } from '../../../core.ts';
import { GameProvider, type SharedProps } from '../../../core/components/TetrisProvider.tsx';
import { createGameStore } from '../../../core/store/game-store.ts';
import { toSiteStore } from '../../../core/store/site-store.ts';
import type { GameStore } from '../../../core/store/state.ts';
import { createMatch } from '../../../engine.ts';

/** What a match takes as `<Tetris>` does. */
export type MatchSettings = SharedProps & Pick<TetrisProviderProps, 'countdownMs'>;

const MatchContext = createContext<{ games: Pair<GameStore>; settings: MatchSettings }>(null!);

/** The stores of the screen's two games, which share one runtime. */
export const useMatchGames = (): Pair<GameStore> => useContext(MatchContext).games;

function createGames(): Pair<GameStore> {
  const runtime = createRuntime(
    createMatch().games.map((game) => createPlay(game, 'player')),
    LOCAL_MATCH,
  );
  return forBoth((player) => createGameStore(runtime, player, {}));
}

/** Keeps two games. Its children get the first, with the words and the preferences of the whole screen. */
export function MatchProvider({
  children,
  ...settings
}: MatchSettings & { children: ReactNode }): ReactElement {
  const [games] = useState(createGames);
  const [first] = useState(() => toSiteStore(games[0]));
  return (
    <TetrisProvider {...settings} store={first}>
      <MatchContext.Provider value={{ games, settings }}>{children}</MatchContext.Provider>
    </TetrisProvider>
  );
}

/** Gives its children the second game, which looks and handles like the first. Focus is always the first one's. */
export function SecondGame({
  hearsKeys,
  children,
  ...root
}: {
  hearsKeys: boolean;
  children: ReactNode;
}): ReactElement {
  const { games, settings } = useContext(MatchContext);
  const [, store] = games;
  const { changes } = useTetrisPreferences();
  useEffect(() => store.actions.setChanges(changes), [store, changes]);

  return (
    <GameProvider store={store} props={{ ...settings, keyScope: hearsKeys ? 'document' : 'none' }}>
      <TetrisRoot
        className="kostky-second"
        role={undefined}
        aria-label={undefined}
        tabIndex={undefined}
        {...root}
      >
        {children}
      </TetrisRoot>
    </GameProvider>
  );
}
