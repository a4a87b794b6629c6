import { gather, type LocalePack } from './built-in.ts';

/** Every word in English, which the game also has built in. */
export const en: Required<LocalePack> = /* @__PURE__ */ gather('en');
