const TALLER_THAN_ANY_PARENT = '100000px';

/**
 * On a page with no doctype, a height in per cent skips parents that have none and takes the window's. So there the
 * stylesheet is told when the parent grows with its content.
 */
export function undoHeightQuirk({ ownerDocument, parentElement, style }: HTMLElement): void {
  if (ownerDocument.compatMode !== 'BackCompat' || !parentElement) return;
  const { minHeight } = style;
  const before = parentElement.offsetHeight;
  style.minHeight = TALLER_THAN_ANY_PARENT;
  const grows = parentElement.offsetHeight !== before;
  style.minHeight = minHeight;
  if (grows) style.setProperty('--_k-parent-height', 'auto');
}
