// The `modern` rules in the plainest code: a grid of letters, and time a millisecond at a time.
import type { Move, Piece, PieceType } from '../index.ts';
import { cellsOf, srsKicks, TURNS } from './srs.ts';

const GRAVITY_US = [
  1000000, 793000, 617796, 472729, 355197, 262004, 189677, 134735, 93882, 64152, 42976, 28218, 18153, 11439,
  7059, 4264, 2520, 1457, 824,
];
const POINTS = { none: [0, 100, 300, 500, 800], mini: [100, 200, 400, 1600], full: [400, 800, 1200, 1600] };
const FRONT_CORNERS = [
  ['00', '20'],
  ['20', '22'],
  ['02', '22'],
  ['00', '02'],
];

export class ModernModel {
  /** Forty rows: index 20 is `y = 0`. */
  grid: string[][];
  piece!: Piece;
  held: PieceType | null = null;
  over = false;
  score = 0;
  lines = 0;
  pieces = 0;
  elapsedMs = 0;
  /** What has come up, so that a test can tell that it covered something. */
  seen = new Set<string>();

  private queue: PieceType[];
  private startLevel: number;
  private canHold = true;
  private gravityUs = 0;
  private lockMs = 0;
  private resetsUsed = 0;
  private hasRested = false;
  private lowest = 0;
  private lastTurn: 'none' | 'turn' | 'fifthKick' = 'none';
  private combo = -1;
  private lastClearWasHard = false;

  constructor(board: string, queue: string, startLevel: number) {
    this.grid = board
      .split('\n')
      .filter(Boolean)
      .map((row) => [...row]);
    this.topUp();
    this.queue = [...queue] as PieceType[];
    this.startLevel = startLevel;
    this.spawn(this.queue.shift()!);
  }

  get level() {
    return Math.max(this.startLevel, Math.floor(this.lines / 10) + 1);
  }

  wait(ms: number) {
    for (; ms && !this.over; ms--) {
      this.elapsedMs++;
      if (this.rests()) {
        if (++this.lockMs === 500) this.lock('by delay');
        continue;
      }
      const interval = GRAVITY_US[this.level - 1] ?? 50;
      this.gravityUs += 1000;
      while (this.gravityUs >= interval && !this.over) {
        this.gravityUs -= interval;
        this.moveTo(this.offset(0, 1), 'none');
      }
    }
  }

  move(move: Move) {
    if (this.over) return;
    if (move === 'left' || move === 'right') {
      const place = this.offset(move === 'left' ? -1 : 1, 0);
      if (this.fits(place)) this.steer(place, 'none');
    } else if (move === 'softDrop') {
      if (this.rests()) return;
      this.score++;
      this.gravityUs = 0;
      this.moveTo(this.offset(0, 1), 'none');
    } else if (move === 'hardDrop') {
      while (!this.rests()) {
        this.piece = this.offset(0, 1);
        this.score += 2;
        this.lastTurn = 'none';
      }
      this.lock('by drop');
    } else if (move === 'hold') {
      if (!this.canHold) return;
      const next = this.held ?? this.queue.shift()!;
      this.held = this.piece.type;
      this.canHold = false;
      this.spawn(next);
    } else if (this.piece.type !== 'O') {
      const rotation = ((this.piece.rotation + TURNS[move]) % 4) as Piece['rotation'];
      const places = srsKicks(this.piece.type, this.piece.rotation, rotation).map(([dx, dy]) => ({
        ...this.offset(dx, dy),
        rotation,
      }));
      const kick = places.findIndex((place) => this.fits(place));
      if (kick >= 0) this.steer(places[kick]!, kick === 4 && move !== 'rotate180' ? 'fifthKick' : 'turn');
    }
  }

  private topUp() {
    while (this.grid.length < 40) this.grid.unshift([...'..........']);
  }

  private isFree(x: number, y: number) {
    return this.grid[y + 20]?.[x] === '.';
  }

  private fits(piece: Piece) {
    return cellsOf(piece).every(({ x, y }) => this.isFree(x, y));
  }

  private offset(dx: number, dy: number): Piece {
    return { ...this.piece, x: this.piece.x + dx, y: this.piece.y + dy };
  }

  private rests() {
    return !this.fits(this.offset(0, 1));
  }

  private spawn(type: PieceType) {
    this.piece = { type, rotation: 0, x: type === 'O' ? 4 : 3, y: -2 };
    this.gravityUs = 0;
    this.lowest = -Infinity;
    if (!this.fits(this.piece)) this.over = true;
    else this.moveTo(this.offset(0, this.rests() ? 0 : 1), 'none');
  }

  private steer(place: Piece, turn: typeof this.lastTurn) {
    if (this.hasRested && this.resetsUsed < 15) {
      this.resetsUsed++;
      this.lockMs = 0;
    }
    this.moveTo(place, turn);
  }

  private moveTo(place: Piece, turn: typeof this.lastTurn) {
    this.piece = place;
    this.lastTurn = turn;
    const lowest = Math.max(...cellsOf(place).map((cell) => cell.y));
    if (lowest > this.lowest) {
      this.lowest = lowest;
      this.lockMs = this.resetsUsed = 0;
      this.hasRested = false;
    }
    if (!this.rests()) return;
    this.hasRested = true;
    this.gravityUs = 0;
    if (this.resetsUsed === 15) this.lock('by resets');
  }

  private spin() {
    const { type, rotation, x, y } = this.piece;
    const corners = ['00', '20', '02', '22'].filter(([dx, dy]) => !this.isFree(x + +dx!, y + +dy!));
    if (type !== 'T' || this.lastTurn === 'none' || corners.length < 3) return 'none';
    const front = FRONT_CORNERS[rotation]!.every((corner) => corners.includes(corner));
    return front || this.lastTurn === 'fifthKick' ? 'full' : 'mini';
  }

  private lock(cause: string) {
    const spin = this.spin();
    const cells = cellsOf(this.piece);
    for (const { x, y } of cells) this.grid[y + 20]![x] = this.piece.type;
    this.grid = this.grid.filter((row) => row.includes('.'));
    const cleared = 40 - this.grid.length;
    this.topUp();

    let points = POINTS[spin][cleared]!;
    this.combo = cleared ? this.combo + 1 : -1;
    if (cleared) {
      const hard = cleared === 4 || spin !== 'none';
      const backToBack = hard && this.lastClearWasHard;
      if (backToBack) points *= 1.5;
      if (this.grid.flat().every((cell) => cell === '.'))
        points += [800, 1200, 1800, backToBack ? 3200 : 2000][cleared - 1]!;
      points += 50 * this.combo;
      this.lastClearWasHard = hard;
    }
    this.score += points * this.level;
    this.lines += cleared;
    this.pieces++;
    this.canHold = true;
    this.seen.add(`lock ${cause}`).add(`spin ${spin}`).add(`clear ${cleared}`).add(`combo ${this.combo}`);
    if (!cleared && cells.every(({ y }) => y < 0)) this.over = true;
    else this.spawn(this.queue.shift()!);
  }
}
