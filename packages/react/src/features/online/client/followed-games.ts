// The present state of every game in a room, from the steps that the room relays.
import { readSteps, type RoomMessage } from '@kostky/protocol';
import { createGame, reduce, type GameState } from '@kostky/rules';
import { fromSnapshot } from '@kostky/rules/internal';
import { addRemote, createPlay, type Cleanup, type Remote, type Runtime } from '@kostky/runtime';

export interface FollowedGames {
  /** `ownSeat`'s steps are left out, since its page has made them. */
  hear: (message: RoomMessage, ownSeat: number | null) => void;
  at: (seat: number) => GameState | undefined;
  set: (seat: number, game: GameState) => void;
  /** Plays a seat's game in a runtime, at the pace of its moves, until the cleanup. */
  show: (seat: number, runtime: Runtime, index: number) => Cleanup;
  clear: () => void;
}

interface Display {
  seat: number;
  remote: Remote;
  load: (game: GameState) => void;
}

export function createFollowedGames(): FollowedGames {
  const games = new Map<number, GameState>();
  const displays = new Set<Display>();

  function eachDisplay(seat: number, visit: (display: Display) => void): void {
    for (const display of displays) if (display.seat === seat) visit(display);
  }

  function set(seat: number, game: GameState): void {
    games.set(seat, game);
    eachDisplay(seat, ({ load }) => load(game));
  }

  function addSteps(seat: number, text: string): void {
    const game = games.get(seat);
    const steps = readSteps(text);
    if (!game || !steps) return;
    games.set(seat, steps.reduce(reduce, game));
    eachDisplay(seat, ({ remote }) => remote.add(steps));
  }

  return {
    hear(message, ownSeat) {
      if (message.type === 'games') {
        const started = reduce(createGame(message.options), { type: 'start' });
        for (const [seat, snapshot] of message.games)
          set(seat, snapshot ? fromSnapshot(started, snapshot) : started);
      } else if (message.type === 'steps') {
        for (const [seat, text] of Object.entries(message.steps))
          if (+seat !== ownSeat) addSteps(+seat, text);
      } else if (message.type === 'stopped') {
        // The last lock and its effects are not to be skipped.
        eachDisplay(message.seat, ({ remote }) => remote.finish());
      }
    },
    at: (seat) => games.get(seat),
    set,
    show(seat, runtime, index) {
      const remote = addRemote(runtime, index);
      function load(game: GameState): void {
        remote.clear();
        runtime.set(index, createPlay(game, 'replay'));
      }
      const display = { seat, remote, load };
      if (games.has(seat)) load(games.get(seat)!);
      displays.add(display);
      return () => {
        displays.delete(display);
        remote.remove();
      };
    },
    clear: () => games.clear(),
  };
}
