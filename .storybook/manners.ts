// How the stories behave towards the reader and towards Storybook's own frame.
import {
  FORCE_REMOUNT,
  RESET_STORY_ARGS,
  STORY_ARGS_UPDATED,
  STORY_RENDER_PHASE_CHANGED,
  UPDATE_STORY_ARGS,
} from 'storybook/internal/core-events';
import { addons } from 'storybook/preview-api';

/** A dialog or a play function takes the focus, which a reader in the sidebar or at a control wants to keep. */
export function leaveFocusWithReader(): void {
  const frame = window.frameElement;
  if (!frame) return;
  const manager = frame.ownerDocument;
  let held: HTMLElement | null = null;

  addEventListener('pointerdown', (event) => event.isTrusted && (held = null), { capture: true });
  addons.getChannel().on(STORY_RENDER_PHASE_CHANGED, ({ newPhase }) => {
    if (newPhase === 'loading' && manager.activeElement !== frame)
      held = manager.activeElement as HTMLElement;
    if (held && ['completing', 'finished'].includes(newPhase) && manager.activeElement === frame) {
      parent.focus();
      held.focus({ preventScroll: true });
    }
    if (newPhase === 'finished') held = null;
  });
}

/** A story that has refused a typed value would show the error for good. It gets another go with the next value. */
export function recoverFromBadValues(): void {
  const channel = addons.getChannel();
  let hadFailed = false;
  for (const change of [UPDATE_STORY_ARGS, RESET_STORY_ARGS]) {
    channel.on(change, () => (hadFailed = document.body.matches('.sb-show-errordisplay')));
  }
  channel.on(STORY_ARGS_UPDATED, ({ storyId }) => hadFailed && channel.emit(FORCE_REMOUNT, { storyId }));
}

/** Recipes and lessons run just the code that they show. This does for them what `captureEscape` does elsewhere. */
export function keepPausingEscape(): void {
  let pausing: Event | undefined;
  const isInPlay = (target: Element): boolean =>
    !!target.closest(':is(.recipe, .example, .lesson) [data-status=playing]');
  addEventListener(
    'keydown',
    (event) => event.key === 'Escape' && isInPlay(event.target as Element) && (pausing = event),
    { capture: true },
  );
  document.addEventListener('keydown', (event) => event === pausing && event.stopPropagation());
}
