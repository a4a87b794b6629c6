// What `react` means in the element's build.
import * as preact from 'preact/compat';
import { useCallback, useContext, useDebugValue, useRef } from 'preact/compat';
import { Connected } from './connected.ts';

export * from 'preact/compat';

/**
 * As under React's `<Activity>`, which Preact lacks: an element that is taken out keeps its state, and holds no
 * listener, timer or socket until it is put back.
 * @type {(useOwn: typeof preact.useEffect) => typeof preact.useEffect}
 */
const whileConnected = (useOwn) =>
  function useWhileConnected(effect, inputs) {
    const isConnected = useContext(Connected);
    useOwn(() => (isConnected ? effect() : undefined), inputs && [...inputs, isConnected]);
  };

export const useEffect = whileConnected(preact.useEffect);
export const useLayoutEffect = whileConnected(preact.useLayoutEffect);

const subscribeToNothing = () => () => {};

/** @type {typeof preact.useSyncExternalStore} */
export const useSyncExternalStore = (subscribe, getSnapshot) =>
  preact.useSyncExternalStore(useContext(Connected) ? subscribe : subscribeToNothing, getSnapshot);

/** zustand takes these from the default export, and Preact's own would keep all the rest in the bundle. */
export default { useCallback, useDebugValue, useRef, useSyncExternalStore };
