import { cleanUpAll, isLive } from '@kostky/runtime';
import type { TetrisAddon, TetrisControls } from '../../core.ts';
import { incomingRows } from '../../engine.ts';
import { onIncoming } from '../../shared/game/incoming.ts';
import { describePiece, type Detail, type Translate } from './describe.ts';

/** Longer than a key that is down takes to repeat, so that a run of moves is told once, where it ends. */
const SETTLE_MS = 200;

/** Tells of each new piece at once, and of moves when they stop. It says nothing of falling. Returns the cleanup. */
export function narrate(
  addon: TetrisAddon,
  { getState }: TetrisControls,
  t: Translate,
  say: (text: string) => void,
): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let turned = false;
  /** The rows that the last lock brought up, until the next piece is told. */
  let risen = 0;

  const isPlaying = (): boolean => isLive(getState(), addon.getSession());

  function drop(): void {
    clearTimeout(timer);
    turned = false;
  }

  function tell(detail: Detail): void {
    drop();
    const incoming = detail === 'piece' && incomingRows(getState());
    const sentences = [
      risen && t('narration.risen', { count: risen }),
      describePiece(getState(), t, detail),
      incoming && t('narration.incoming', { count: incoming }),
    ];
    risen = 0;
    say(sentences.filter(Boolean).join(' '));
  }

  return cleanUpAll(
    drop,
    addon.subscribe(() => isPlaying() || drop()),
    onIncoming(addon, { getState }, (count) => isPlaying() && say(t('narration.incoming', { count }))),
    addon.onEvent((event) => {
      const { type } = event;
      if (!isPlaying()) return;
      if (type === 'lock') risen = event.garbage ?? 0;
      if (type === 'spawn' || type === 'resume') tell('piece');
      if (type !== 'shift' && type !== 'rotate') return;
      turned ||= type === 'rotate';
      clearTimeout(timer);
      timer = setTimeout(() => tell(turned ? 'pose' : 'place'), SETTLE_MS);
    }),
  );
}
