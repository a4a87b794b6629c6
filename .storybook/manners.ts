// How the stories behave towards the reader and towards Storybook's own frame.
import { STORY_RENDER_PHASE_CHANGED } from 'storybook/internal/core-events';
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

const IN_PLAY = '.kostky[data-driver=player]:is([data-status=playing], [data-countdown])';

/** Storybook leaves full screen on Esc. One that is pressed in a running game is the game's alone. */
export function keepPausingEscape(): void {
  let pausing: Event | undefined;
  // The path leads into the element's shadow root too.
  const isInPlay = (event: Event): boolean =>
    event.composedPath().some((node) => node instanceof Element && node.matches(IN_PLAY));
  addEventListener(
    'keydown',
    (event) => event.key === 'Escape' && (event.repeat || isInPlay(event)) && (pausing = event),
    { capture: true },
  );
  document.addEventListener('keydown', (event) => event === pausing && event.stopPropagation());
}
