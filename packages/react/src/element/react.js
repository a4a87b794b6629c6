// What `react` means in the element's build.
import { useCallback, useDebugValue, useRef, useSyncExternalStore } from 'preact/compat';

export * from 'preact/compat';

/** zustand takes these from the default export, and Preact's own would keep all the rest in the bundle. */
export default { useCallback, useDebugValue, useRef, useSyncExternalStore };
