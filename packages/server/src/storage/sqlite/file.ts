import { existsSync } from 'node:fs';
import { resolve } from 'node:path';

export const sqliteFile = (folder: string): string => resolve(folder, 'kostky.sqlite');

export const hasDatabase = (folder: string): boolean => existsSync(sqliteFile(folder));
