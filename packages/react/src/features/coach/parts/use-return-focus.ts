import { useEffect, useRef } from 'react';

/** For a view that is hidden while another is open: call the result with the button that opens the other. */
export function useReturnFocus(isAway: boolean): (button: HTMLElement) => void {
  const opener = useRef<HTMLElement>(undefined);
  useEffect(() => {
    if (!isAway) opener.current?.focus();
  }, [isAway]);
  return (button) => void (opener.current = button);
}
