// Each effect animates only transform and opacity, so the browser runs it off the main thread.
import { HEIGHT, WIDTH } from '@kostky/rules/internal';
import { animateShard, flash, jolt, type Stage } from './stage.ts';

const SHARDS_A_ROW = 6;
const CONFETTI = 28;
const CONFETTI_COLORS = 'ijlostz';
/** The combo at which the walls glow all the way up. */
const FULL_COMBO = 8;

const between = (least: number, most: number): number => least + Math.random() * (most - least);

/** Throws a cell from `x, y` by `dx, dy` cells, over an arc that is `lift` cells high. */
function throwCell(
  stage: Stage,
  color: string,
  [x, y]: number[],
  [dx, dy, lift]: number[],
  duration: number,
): void {
  const turn = between(-300, 300);
  const transform = [0, 0.25, 0.5, 0.75, 1].map((part) => {
    const out = part * (2 - part);
    const down = dy! * part - 4 * lift! * part * (1 - part);
    return `translate(${(x! + dx! * out) * 100}%, ${(y! + down) * 100}%) rotate(${turn * part}deg) scale(${0.8 - 0.55 * part})`;
  });
  const { strength } = stage;
  animateShard(stage, color, { transform, opacity: [strength, strength, 0] }, duration);
}

export const land = (stage: Stage, rows: number): void => jolt(stage, 220, [0, 0.1 + rows / 130]);

export const bump = (stage: Stage, direction: number): void => jolt(stage, 200, [0.13 * direction, 0]);

/** The cells of the cleared rows fly out through the walls. */
export function burst(
  stage: Stage,
  rows: readonly number[],
  colorAt: (x: number, y: number) => string,
): void {
  const count = Math.max(2, Math.round(SHARDS_A_ROW * stage.strength));
  for (const y of rows) {
    for (let index = 0; index < count; index++) {
      const x = Math.round((index * (WIDTH - 1)) / (count - 1));
      const dx = Math.sign(x - WIDTH / 2 + 0.5) * between(2.5, 4 + rows.length);
      throwCell(stage, colorAt(x, y), [x, y], [dx, between(-2, 1.5), between(0.3, 1.4)], between(420, 640));
    }
  }
  jolt(stage, 320, [0, 0.14 + 0.07 * rows.length], [0, -0.04 * rows.length]);
}

/** The walls glow higher with each step of a combo. */
export function setCombo({ heat, strength }: Stage, combo: number): void {
  const share = Math.min(1, combo / FULL_COMBO);
  heat.style.opacity = `${combo && strength * (0.6 + 0.4 * share)}`;
  heat.style.transform = `scaleY(${combo && 0.2 + 0.8 * share})`;
}

function halo(stage: Stage, color: string, duration: number): void {
  const keyframes = { opacity: [stage.strength, 0], transform: ['none', 'scale(1.06, 1.03)'] };
  flash(stage, `kostky-halo kostky-is-${color}`, keyframes, { duration, easing: 'ease-out' });
}

/** A big feat lights the well up. Its name, if given, stands in the empty top of the board. */
export function celebrate(stage: Stage, color: string, name?: string): void {
  halo(stage, color, 700);
  if (!name) return;
  const { strength } = stage;
  const keyframes = {
    offset: [0, 0.12, 0.75, 1],
    opacity: [0, strength, strength, 0],
    transform: [`scale(${1 + 0.7 * strength})`, 'none', 'scale(1.04)', 'translateY(-30%) scale(1.06)'],
  };
  flash(stage, `kostky-banner kostky-is-${color}`, keyframes, { duration: 1000 }).textContent = name;
}

/** Rising garbage lifts the board, and the floor glows. */
export function shove(stage: Stage, rows: number): void {
  const force = Math.min(0.7, 0.2 + 0.08 * rows);
  jolt(stage, 380, [0, -force], [0.06, force / 3], [-0.04, -force / 6]);
  flash(stage, 'kostky-impact', { opacity: [stage.strength, 0] }, { duration: 450, easing: 'ease-out' });
}

export function topOut(stage: Stage): void {
  jolt(stage, 700, [-0.35, 0.1], [0.3, 0.25], [-0.2, 0.4], [0.1, 0.45]);
  halo(stage, 'z', 900);
  const { strength } = stage;
  const keyframes = { transform: ['scaleY(0)', 'none', 'none'], opacity: [strength, strength, 0] };
  flash(stage, 'kostky-curtain', keyframes, { duration: 1100, easing: 'ease-out' });
}

export function win(stage: Stage): void {
  jolt(stage, 500, [0, -0.4], [0, 0.1]);
  halo(stage, 'highlight', 1200);
  for (let index = 0; index < CONFETTI * stage.strength; index++) {
    const [x, direction] = index % 2 ? [0, 1] : [WIDTH - 1, -1];
    const color = CONFETTI_COLORS[index % CONFETTI_COLORS.length]!;
    const flight = [direction * between(-3, 9), between(-9, -2), between(6, 14)];
    throwCell(stage, color, [x, HEIGHT - 1], flight, between(900, 1500));
  }
}
