// The boards of the config, and those that the owner has made or changed. Every request reads the database, so all
// processes serve a change at once.
import { batched } from '../batch.ts';
import type { Board } from '../config.ts';
import { Refusal } from '../refusal.ts';
import type { Database } from '../storage/database.ts';
import { latestEntries } from '../storage/entries.ts';
import { haveSameGames, pinOptions } from '../storage/settings.ts';
import type { Sql, Tables } from '../storage/tables.ts';
import { stateOf } from './board-state.ts';

export interface Boards {
  list(): Promise<Board[]>;
  /** The names of those whose time is over. */
  closed: () => Promise<string[]>;
  /** Throws a 404 if there is none. */
  find(name: string): Promise<Board>;
  isInConfig(name: string): boolean;
  /** Makes or changes a board, and says whether it is new. */
  save(board: Board): Promise<boolean>;
  /** Only a board of the owner's that has no entries. */
  remove(name: string): Promise<void>;
}

type Row = Tables['kostky_boards'];

const MAX_NAMES_AT_ONCE = 100;
const NAME = /^[\w-]{1,40}$/;

const hasEntriesRefusal = (): Refusal =>
  new Refusal(
    409,
    'hasEntries',
    'This board has entries, so its games must stay the same. Make another board.',
  );
const inConfigRefusal = (): Refusal =>
  new Refusal(409, 'inConfig', 'This board is in the config. Change its games or remove it there.');

const readRows = (db: Sql, names: string[]): Promise<Row[]> =>
  db.selectFrom('kostky_boards').selectAll().where('name', 'in', names).execute();

export function openBoards(database: Database, configured: Board[]): Boards {
  const inConfig = new Map(configured.map((board) => [board.name, board]));
  const configText = (name: string): string | null => JSON.stringify(inConfig.get(name)) ?? null;

  /** The owner's version holds until the config says something new about the board. */
  const choose = (name: string, row: Row | undefined): Board | undefined =>
    row?.replaces === configText(name) ? JSON.parse(row.config) : inConfig.get(name);

  const read = batched(async (names: string[]) => {
    const rows = await readRows(database.db, [...new Set(names)]);
    return names.map((name) =>
      choose(
        name,
        rows.find((row) => row.name === name),
      ),
    );
  }, MAX_NAMES_AT_ONCE);

  async function list(): Promise<Board[]> {
    const rows = await database.db
      .selectFrom('kostky_boards')
      .selectAll()
      .orderBy('created_at')
      .orderBy('name')
      .execute();
    const byName = new Map(rows.map((row) => [row.name, row]));
    return [...new Set([...inConfig.keys(), ...byName.keys()])].flatMap(
      (name) => choose(name, byName.get(name)) ?? [],
    );
  }

  async function find(name: string): Promise<Board> {
    const board = NAME.test(name) && (await read(name));
    if (board) return board;
    const names = (await list()).map((other) => other.name).join(', ');
    throw new Refusal(404, 'unknownBoard', `There is no such board. There are these: ${names}.`);
  }

  return {
    list,
    closed: async () =>
      (await list()).filter((board) => stateOf(board, Date.now()) === 'closed').map(({ name }) => name),
    find,
    isInConfig: (name) => inConfig.has(name),
    save: (board) =>
      database.change('boards', async (db) => {
        const { name } = board;
        const [row] = await readRows(db, [name]);
        if (inConfig.has(name) && !haveSameGames(inConfig.get(name)!, board)) throw inConfigRefusal();
        if (await pinOptions(db, board)) throw hasEntriesRefusal();
        const changes = { config: JSON.stringify(board), replaces: configText(name) };
        await db
          .insertInto('kostky_boards')
          .values({ name, ...changes, created_at: Date.now() })
          .onConflict((conflict) => conflict.column('name').doUpdateSet(changes))
          .execute();
        return !choose(name, row);
      }),
    async remove(name) {
      await find(name);
      if (inConfig.has(name)) throw inConfigRefusal();
      await database.change('boards', async (db) => {
        if ((await latestEntries(db, 1, { board: name })).length > 0) throw hasEntriesRefusal();
        await db.deleteFrom('kostky_boards').where('name', '=', name).execute();
      });
    },
  };
}
