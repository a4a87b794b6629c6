import {
  useImperativeHandle,
  useRef,
  type ForwardedRef,
  type HTMLAttributes,
  type ReactNode,
  type RefObject,
} from 'react';

/** Two panels, or one small card. Where the arena is a choice too, a prop's type is `Layout | 'arena'`. */
export type Layout = 'full' | 'compact';

export interface LayoutProps {
  header: ReactNode;
  addons: ReactNode;
}

/** Every part passes these on to its one outer element. */
export type PartProps = HTMLAttributes<HTMLDivElement>;

/** Of a part that looks different in each layout. */
export interface VariantProps extends PartProps {
  /**
   * The layout whose form this part takes.
   * @default 'full'
   */
  variant?: Layout | 'arena';
}

export const classNames = (...names: (string | false | undefined)[]): string =>
  names.filter(Boolean).join(' ');

/** The host's props, with the part's own class put first. */
export function withClass(own: string, props: PartProps): PartProps {
  return { ...props, className: classNames(own, props.className) };
}

/** A ref for the part's own use that the host's ref follows. */
export function useElement(forwarded: ForwardedRef<HTMLDivElement>): RefObject<HTMLDivElement | null> {
  const element = useRef<HTMLDivElement>(null);
  useImperativeHandle(forwarded, () => element.current!, []);
  return element;
}
