/** Nearest first, through slots and out of shadow roots. */
export function ancestorsOf(element: Element): Element[] {
  const parent = element.assignedSlot ?? element.parentElement ?? (element.getRootNode() as ShadowRoot).host;
  return parent ? [parent, ...ancestorsOf(parent)] : [];
}
