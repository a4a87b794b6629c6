import { readdirSync } from 'node:fs';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { mountHandler } from './testing/databases.ts';
import { tempFolder } from './testing/process.ts';
import { visitor } from './testing/visitor.ts';

describe.each([undefined, ''])('a handler whose databaseUrl is %j', (databaseUrl) => {
  it('refuses requests and makes no file, unless a database is already there', async () => {
    const folder = tempFolder();
    const cwd = vi.spyOn(process, 'cwd').mockReturnValue(folder);
    onTestFinished(() => cwd.mockRestore());
    const eva = visitor(mountHandler({ databaseUrl, data: undefined }));
    expect(await eva.list()).toMatchObject({
      status: 503,
      message: expect.stringContaining('Set DATABASE_URL'),
    });
    expect(readdirSync(folder)).toEqual([]);

    await visitor(mountHandler({ data: undefined })).enter();
    expect((await eva.list()).entries).toHaveLength(1);
  });

  it('uses SQLite if it has `data`', async () => {
    expect((await visitor(mountHandler({ databaseUrl, data: tempFolder() })).list()).status).toBe(200);
  });
});
