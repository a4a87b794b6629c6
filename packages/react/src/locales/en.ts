import { gather, type LocalePack } from './built-in.ts';

export const en: LocalePack = /* @__PURE__ */ gather('en');
