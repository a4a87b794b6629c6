import { elementClass } from './element.tsx';
import type * as screens from './screen-types.ts';
import { TAGS } from './tags.tsx';
import type { KostkyGameElement } from './types.ts';

export type { KostkyGameElement };
export type {
  KostkyDiagramElement,
  KostkyOnlineElement,
  KostkyPuzzleElement,
  KostkyRankingElement,
  KostkyReplayElement,
  KostkyReviewElement,
  KostkyRoomElement,
  KostkyVersusElement,
} from './screen-types.ts';

declare global {
  interface HTMLElementTagNameMap {
    'kostky-game': KostkyGameElement;
    'kostky-versus': screens.KostkyVersusElement;
    'kostky-online': screens.KostkyOnlineElement;
    'kostky-room': screens.KostkyRoomElement;
    'kostky-ranking': screens.KostkyRankingElement;
    'kostky-replay': screens.KostkyReplayElement;
    'kostky-review': screens.KostkyReviewElement;
    'kostky-puzzle': screens.KostkyPuzzleElement;
    'kostky-diagram': screens.KostkyDiagramElement;
  }
}

for (const [name, tag] of Object.entries(TAGS)) {
  // A server has no custom elements, and a page may load the script twice.
  if (globalThis.customElements && !customElements.get(name)) customElements.define(name, elementClass(tag));
}
