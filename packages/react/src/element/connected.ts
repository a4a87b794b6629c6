import { createContext } from 'preact';

/** Whether the element is in a document. While it is not, `react.js` keeps the effects of its components undone. */
export const Connected = createContext(true);
