import { gather, type LocalePack } from './built-in.ts';

/** Every word in Czech, which the game also has built in. */
export const cs: Required<LocalePack> = /* @__PURE__ */ gather('cs');
