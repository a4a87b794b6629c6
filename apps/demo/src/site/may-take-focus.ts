/** In a frame, focus stays with the page around it until the visitor comes in. */
export const mayTakeFocus = (): boolean => window.self === window.top || document.hasFocus();
