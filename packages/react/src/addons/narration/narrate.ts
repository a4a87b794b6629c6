import type { TetrisAddon, TetrisControls } from '../../core.ts';
import { isLive } from '../live.ts';
import { describePiece, type Detail, type Translate } from './describe.ts';

/** Longer than a key that is down takes to repeat, so that a run of moves is told once, where it ends. */
const SETTLE_MS = 200;

/** Tells of each new piece at once, and of moves when they stop. Falling is no news. Returns the undo. */
export function narrate(
  addon: TetrisAddon,
  { getState }: TetrisControls,
  t: Translate,
  say: (text: string) => void,
): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let turned = false;

  const isPlaying = (): boolean => isLive(getState(), addon.getSession());

  function drop(): void {
    clearTimeout(timer);
    turned = false;
  }

  function tell(detail: Detail): void {
    drop();
    say(describePiece(getState(), t, detail));
  }

  const undos = [
    drop,
    addon.subscribe(() => isPlaying() || drop()),
    addon.onEvent(({ type }) => {
      if (!isPlaying()) return;
      if (type === 'spawn' || type === 'resume') tell('piece');
      if (type !== 'shift' && type !== 'rotate') return;
      turned ||= type === 'rotate';
      clearTimeout(timer);
      timer = setTimeout(() => tell(turned ? 'pose' : 'place'), SETTLE_MS);
    }),
  ];
  return () => undos.forEach((undo) => undo());
}
