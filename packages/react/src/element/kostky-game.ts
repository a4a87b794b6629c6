import { KostkyGame } from './element.tsx';
import type { KostkyGameElement } from './types.ts';

export type { KostkyGameElement };

declare global {
  interface HTMLElementTagNameMap {
    'kostky-game': KostkyGameElement;
  }
}

// A server has no custom elements, and a page may load the script twice.
if (globalThis.customElements && !customElements.get('kostky-game')) {
  customElements.define('kostky-game', KostkyGame);
}
