// Adding another device. The secret waits encrypted with the code, and the database has only the code's hash.
import { createHash, hkdfSync, randomBytes } from 'node:crypto';
import { CompactEncrypt, compactDecrypt } from 'jose';
import { Refusal } from '../refusal.ts';
import type { Database } from '../storage/database.ts';
import type { Sql, Tables } from '../storage/tables.ts';

export const TRANSFER_MS = 5 * 60_000;

const idOf = (code: string): string => createHash('sha256').update(code).digest('hex');
const keyOf = (code: string): Uint8Array =>
  new Uint8Array(hkdfSync('sha256', code, '', 'kostky transfer', 32));

/** Gives a new code, which ends the player's earlier one. */
export async function createTransfer({ change }: Database, player: string, secret: string): Promise<string> {
  const code = randomBytes(16).toString('hex');
  const encrypted = await new CompactEncrypt(Uint8Array.from(Buffer.from(secret)))
    .setProtectedHeader({ alg: 'dir', enc: 'A256GCM' })
    .encrypt(keyOf(code));
  const now = Date.now();
  await change('transfers', async (db) => {
    await db
      .deleteFrom('kostky_transfers')
      .where((row) => row.or([row('player', '=', player), row('expires_at', '<=', now)]))
      .execute();
    await db
      .insertInto('kostky_transfers')
      .values({ id: idOf(code), player, secret: encrypted, expires_at: now + TRANSFER_MS })
      .execute();
  });
  return code;
}

export async function findTransfer(db: Sql, code: string): Promise<Tables['kostky_transfers']> {
  const found = await db
    .selectFrom('kostky_transfers')
    .selectAll()
    .where('id', '=', idOf(code))
    .executeTakeFirst();
  if (found && Date.now() < found.expires_at) return found;
  throw new Refusal(404, 'unknownCode', 'A code works once, for five minutes. Make a new one.');
}

/** Gives the secret, and ends the code. */
export async function redeemTransfer({ change }: Database, code: string): Promise<string> {
  const { secret } = await change('transfers', async (db) => {
    const transfer = await findTransfer(db, code);
    await db.deleteFrom('kostky_transfers').where('id', '=', transfer.id).execute();
    return transfer;
  });
  return Buffer.from((await compactDecrypt(secret, keyOf(code))).plaintext).toString();
}
