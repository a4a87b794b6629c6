import type { MouseEvent } from 'react';

/** A clicked switch must not keep focus, or Space would press it again instead of dropping the piece. */
export const leaveFocus = (event: MouseEvent): void => event.preventDefault();
