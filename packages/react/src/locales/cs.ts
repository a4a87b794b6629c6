import { gather, type LocalePack } from './built-in.ts';

export const cs: LocalePack = /* @__PURE__ */ gather('cs');
