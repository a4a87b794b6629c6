import { useEffect, useLayoutEffect } from 'react';

/** React 18 warns of a layout effect on the server. The core has its own, which is not public. */
export const useBrowserLayoutEffect = typeof document === 'undefined' ? useEffect : useLayoutEffect;
