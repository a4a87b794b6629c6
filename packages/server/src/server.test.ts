import { describe, expect, it } from 'vitest';
import { spawnServer } from './testing/process.ts';

describe('kostky-server', () => {
  it('starts with no set-up, logs in JSON and ends by itself on SIGTERM', async () => {
    const server = await spawnServer();
    expect((await fetch(`${server.url}/healthz`)).status).toBe(200);
    expect(await server.stop('SIGTERM')).toBe(0);
    const lines = server.output().trim().split('\n');
    expect(JSON.parse(lines.at(-1)!)).toMatchObject({ level: 'info', msg: 'stopped' });
  });
});
