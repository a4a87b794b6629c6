// A round on the page: the player's own game runs at once, and the other is played from the room's relay.
import { readSteps, type PageMessage, type RoomMessage, type Step } from '@kostky/protocol';
import { gameOptions, type GameState, type Player } from '../../engine.ts';
import { worthOf } from '../../versus/screen/pace.ts';
import { forBoth, PLAYERS, type Pair } from '../../versus/screen/sides.ts';
import { COUNT_IN_MS, playSteps, readyGame, type Board, type OwnBoard } from './boards.ts';
import { createFollower, type Follower } from './follower.ts';
import { createOwnSteps, type OwnSteps } from './own-steps.ts';

const BATCH_MS = 100;
/** The game's clock and the room's are read at different instants. */
const SLACK_MS = 5;

type Heard<Type> = Extract<RoomMessage, { type: Type }>;

/** The boards in the order of the room's seats. A watcher has no `own`. */
export interface Boards {
  shown: Pair<Board>;
  own: { player: Player; board: OwnBoard } | undefined;
}

export interface Table {
  hear: (message: RoomMessage) => void;
  /** Shows the round, until the undo. Without boards the table only keeps what it hears. */
  lay: (boards: Boards) => () => void;
  /** Forgets the round. */
  clear: () => void;
}

interface RoundSoFar {
  epoch: number;
  seed: number;
  /** As the room has told them. */
  logs: [Step[], Step[]];
  /** By `performance.now()`, never before the room's own start; `null` once the round is over. */
  startsAt: number | null;
  own?: OwnSteps;
  garbage?: Heard<'garbage'>;
}

export function createTable(
  send: (message: PageMessage) => void,
  onAttack: (attack: Pair<number>) => void,
): Table {
  let round: RoundSoFar | undefined;
  let boards: Boards | undefined;
  let followers: (Follower | undefined)[] = [];
  let attack: Pair<number> = [0, 0];
  let timer: ReturnType<typeof setTimeout> | undefined;
  let beatAt = 0;
  let hasCountedIn = false;

  function addAttack(player: Player, game: GameState): void {
    const worth = worthOf(game);
    if (worth) onAttack((attack = forBoth((one) => attack[one] + (one === player ? worth : 0))));
  }

  function flush(): void {
    for (let batch; (batch = round?.own?.takeBatch());) send(batch);
  }

  /** Plays the own game up to the room's clock, with no stall forgiven, takes its garbage and reports. */
  function beat(): void {
    clearTimeout(timer);
    beatAt = performance.now();
    if (!round?.own || round.startsAt === null || !boards?.own) return;
    const { own, garbage, startsAt } = round;
    const { board } = boards.own;
    const untilMs = startsAt - beatAt;
    timer = setTimeout(beat, untilMs > 0 ? Math.min(BATCH_MS, Math.ceil(untilMs)) : BATCH_MS);
    if (untilMs > 0) {
      if (!hasCountedIn && untilMs <= COUNT_IN_MS) board.countIn();
      hasCountedIn = untilMs <= COUNT_IN_MS;
      return;
    }
    if (!board.getState().outcome) {
      // An add-on may have loaded a game of its own.
      if (gameOptions(board.getState()).seed !== round.seed)
        board.show(playSteps(round.seed, own.all()).game);
      board.run();
      const lagMs = Math.floor(-untilMs) - board.getState().elapsedMs;
      if (lagMs > SLACK_MS) board.apply({ type: 'tick', ms: lagMs });
      for (const due of garbage ? own.stillDue(garbage.due, garbage.heard) : [])
        board.apply({ type: 'garbage', ...due });
      round.garbage = undefined;
    }
    flush();
  }

  function hearOwn(player: Player, step: Step, game: GameState): void {
    if (!round?.own || round.startsAt === null || gameOptions(game).seed !== round.seed) return;
    round.own.add(step, game);
    addAttack(player, game);
    // The opponent is waiting for these.
    if (game.outcome || worthOf(game)) flush();
  }

  function follow(player: Player, board: Board): Follower {
    return createFollower((step) => {
      const before = board.getState();
      board.apply(step);
      if (board.getState() !== before) addAttack(player, board.getState());
    });
  }

  /** Puts both games on their boards. With `keepsOwn`, the player's is there already. */
  function show(keepsOwn = false): void {
    if (!round || !boards) return;
    const { seed, logs, startsAt, epoch } = round;
    const { shown, own } = boards;
    if (own) round.own ??= createOwnSteps(epoch, logs[own.player]);
    const isAhead = startsAt !== null && startsAt > performance.now();
    attack = forBoth((player) => {
      followers[player]?.stop();
      const isOwn = player === own?.player;
      if (isOwn && keepsOwn) return attack[player];
      const played = playSteps(seed, isOwn ? round!.own!.all() : logs[player]);
      if (isOwn && isAhead) own.board.prepare(readyGame(seed));
      else shown[player].show(played.game);
      return played.attack;
    });
    hasCountedIn &&= keepsOwn;
    onAttack(attack);
    beat();
  }

  function hearRound({ epoch, seed, logs, clockMs }: Heard<'round'>): void {
    const startsAt = clockMs === null ? null : performance.now() - clockMs;
    const steps = forBoth((player) => readSteps(logs[player]) ?? []);
    // The last lock and its effects are not to be skipped.
    if (startsAt === null) for (const follower of followers) follower?.finish();
    const own = boards?.own && startsAt !== null && round?.epoch === epoch ? round.own : undefined;
    own?.rewind(steps[boards!.own!.player].length);
    const isSame = startsAt !== null && round?.seed === seed;
    const earliest = isSame ? Math.min(startsAt, round?.startsAt ?? Infinity) : startsAt;
    round = { epoch, seed, logs: [...steps], startsAt: earliest, own };
    show(!!own);
  }

  return {
    hear(message) {
      if (message.type === 'round') return hearRound(message);
      if (!round) return;
      if (message.type === 'steps') {
        const steps = readSteps(message.steps) ?? [];
        round.logs[message.player].push(...steps);
        followers[message.player]?.add(steps);
      } else if (message.type === 'garbage') {
        round.garbage = message;
      } else if (message.type === 'pong' && message.clockMs !== null && round.startsAt !== null) {
        // The quickest message so far tells the time best.
        round.startsAt = Math.min(round.startsAt, performance.now() - message.clockMs);
      }
      // A hidden tab's timers are slow, but its messages are not.
      if (message.type === 'garbage' || performance.now() - beatAt > 2 * BATCH_MS) beat();
    },
    clear() {
      round = undefined;
      for (const follower of followers) follower?.stop();
    },
    lay(laid) {
      const { shown, own } = (boards = laid);
      followers = PLAYERS.map((player) =>
        player === own?.player ? undefined : follow(player, shown[player]),
      );
      const stopListening = own?.board.listen((step, game) => hearOwn(own.player, step, game));
      show();
      return () => {
        stopListening?.();
        clearTimeout(timer);
        for (const follower of followers) follower?.stop();
        followers = [];
        boards = undefined;
      };
    },
  };
}
