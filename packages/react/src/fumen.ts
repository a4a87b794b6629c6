export type { FumenPage } from './fumen/page.ts';
export { readFumen } from './fumen/read.ts';
export { writeFumen } from './fumen/write.ts';
