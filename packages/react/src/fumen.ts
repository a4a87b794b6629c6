export type { FumenPage } from './features/fumen/page.ts';
export { readFumen } from './features/fumen/read.ts';
export { writeFumen } from './features/fumen/write.ts';
