import type { Cleanup } from '@kostky/runtime';
import { windowOf } from '../../core/dom/listen.ts';

/** Reports whether an element is on screen: at once, as not yet, and then each change. In a simulated DOM it always is. */
export function watchSight(element: HTMLElement | null, onChange: (isInSight: boolean) => void): Cleanup {
  const Observer = element && windowOf(element).IntersectionObserver;
  onChange(!Observer);
  if (!Observer) return () => {};
  const observer = new Observer((entries) => onChange(entries.at(-1)!.isIntersecting));
  observer.observe(element);
  return () => observer.disconnect();
}
