import { useImperativeHandle, useRef, type ForwardedRef, type HTMLAttributes, type RefObject } from 'react';

/** Two panels, or one small card. */
export type Layout = 'full' | 'compact';

/** Every part passes these on to its one outer element. */
export type PartProps = HTMLAttributes<HTMLDivElement>;

/** Of a part that looks different in each layout. */
export interface VariantProps extends PartProps {
  /**
   * The layout whose form this part takes.
   * @default 'full'
   */
  variant?: Layout;
}

/** The host's props, with the part's own class put first. */
export function withClass(own: string, props: PartProps): PartProps {
  return { ...props, className: props.className ? `${own} ${props.className}` : own };
}

/** A ref for the part's own use that the host's ref follows. */
export function useElement(forwarded: ForwardedRef<HTMLDivElement>): RefObject<HTMLDivElement | null> {
  const element = useRef<HTMLDivElement>(null);
  useImperativeHandle(forwarded, () => element.current!, []);
  return element;
}
