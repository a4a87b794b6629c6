// Where SQLite is when a config file names no `data`.
import { existsSync, readFileSync, realpathSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import type { Logger } from '../log.ts';
import { hasDatabase } from '../storage/sqlite/file.ts';

const folderBeside = (configFile: string): string => resolve(dirname(configFile), 'kostky-data');

/** Holds the path of a data folder that is not beside the config file. */
const pointerFile = (configFile: string): string => `${configFile}.data-path`;

/** It is beside the config file. The first release put it in the working directory, so that is searched too. */
export function findDataFolder(configFile: string): string {
  const pointer = pointerFile(configFile);
  if (existsSync(pointer)) {
    const folder = readFileSync(pointer, 'utf8').trim();
    if (hasDatabase(folder)) return folder;
    throw new Error(
      `kostky: there is no database in ${folder}, where ${pointer} says it is. Set "data" in the config, or delete that file to start with no entries.`,
    );
  }
  const [found, other] = [folderBeside(configFile), resolve('kostky-data')].filter(hasDatabase);
  if (found && other && realpathSync(found) !== realpathSync(other)) {
    throw new Error(
      `kostky: there is a database in ${found} and another in ${other}. Choose one with "data" in the config, or with --data.`,
    );
  }
  return found ?? folderBeside(configFile);
}

/** Lets a later start from any other directory find the same folder. */
export function rememberDataFolder(configFile: string, folder: string, log: Logger): void {
  const pointer = pointerFile(configFile);
  if (folder === folderBeside(configFile) || existsSync(pointer)) return;
  try {
    writeFileSync(pointer, `${folder}\n`, { flush: true });
  } catch {
    log.warn({ data: folder }, 'the database is found only from this directory. Set "data" in the config');
  }
}
