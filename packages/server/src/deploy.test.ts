// The files in `deploy`, with only the ports, the site's address and TLS changed.
import { spawnSync } from 'node:child_process';
import { chmodSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { findProgram } from '../../tooling/scripts/programs.js';
import { launch } from '../../tooling/scripts/services.js';
import { pair, playOut } from './online/testing/real-server.ts';
import { withPostgres } from './testing/databases.ts';
import { OWNER_TOKEN, ownerOf } from './testing/people.ts';
import { freePort, lacks, spawnServer, startRedis, tempFolder } from './testing/process.ts';
import { visitor } from './testing/visitor.ts';

const DEPLOY = join(import.meta.dirname, '../deploy');

const read = (file: string, [first, second]: number[]) =>
  readFileSync(join(DEPLOY, file), 'utf8').replace(
    /:878[78]\b/g,
    (port) => `:${port === ':8787' ? first : second}`,
  );

function startNginx(folder: string, port: number, ports: number[]) {
  const site = read('nginx.conf', ports)
    .replace('443 ssl', `127.0.0.1:${port}`)
    .replace(/ssl_certificate.*/g, '');
  const temp = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (kind) => `${kind}_temp_path ${kind};`,
  );
  const main = 'daemon off; pid nginx.pid; error_log stderr notice; events {}';
  writeFileSync(join(folder, 'nginx.conf'), `${main} http { access_log off; ${temp.join(' ')}\n${site} }`);
  // Its workers run as another user.
  chmodSync(folder, 0o755);
  return launch(
    [findProgram('nginx')!, '-e', 'stderr', '-p', folder, '-c', 'nginx.conf'],
    /start worker process \d/,
  );
}

function startCaddy(folder: string, port: number, ports: number[]) {
  const site = read('Caddyfile', ports).replace(
    'example.org {',
    `http://127.0.0.1:${port} {\n\tbind 127.0.0.1`,
  );
  writeFileSync(join(folder, 'Caddyfile'), `{\n\tadmin off\n}\n${site}`);
  const env = { HOME: folder, XDG_CONFIG_HOME: folder, XDG_DATA_HOME: folder };
  return launch([findProgram('caddy')!, 'run'], /serving initial configuration/, { cwd: folder, env });
}

describe.skipIf(lacks('postgres') || lacks('redis'))('two processes under a sub-path', () => {
  const postgres = withPostgres();

  for (const [name, startProxy] of [
    ['nginx', startNginx],
    ['caddy', startCaddy],
  ] as const) {
    it.skipIf(lacks(name))(`serve a ranked game, a duel and the owner through ${name}`, async () => {
      const redis = await startRedis();
      onTestFinished(redis.remove);
      const port = await freePort();
      const site = { url: `http://127.0.0.1:${port}/kostky` };
      const config = {
        ...(await postgres.empty()),
        redisUrl: redis.url,
        ownerToken: OWNER_TOKEN,
        online: { firstTo: 1 },
        limits: { cpuPercent: 100 },
      };
      const servers = await Promise.all(
        [8787, 8788].map((node) => spawnServer({ ...config, roomsUrl: `${site.url}/node-${node}` })),
      );
      const proxy = await startProxy(
        tempFolder(),
        port,
        servers.map(({ url }) => Number(new URL(url).port)),
      );
      onTestFinished(async () => void (await proxy.stop('SIGINT')));

      const eva = visitor(site);
      expect((await eva.enter()).status).toBe(201);
      expect((await eva.send('x'.repeat(2_000_000))).reason).toBe('notReplay');
      await playOut(await pair(site));
      const types = async () => (await ownerOf(site).get('feed')).items.map(({ type }) => type);
      await expect.poll(types, { timeout: 30_000 }).toEqual(['entry', 'match']);

      const page = `${site.url}/owner/`;
      const script = /src="(.*?)"/.exec(await (await fetch(page)).text())![1]!;
      expect((await fetch(new URL(script, page))).headers.get('Content-Type')).toContain('javascript');

      await servers[1]!.stop('SIGKILL');
      expect((await eva.enter()).status).toBe(201);
    });
  }
});

it.skipIf(lacks('systemd'))('systemd finds nothing wrong with the unit', () => {
  const unit = join(tempFolder(), 'kostky@8787.service');
  const verify = (text: string) => {
    writeFileSync(unit, text);
    const { status, stderr } = spawnSync(findProgram('systemd')!, ['verify', unit], { encoding: 'utf8' });
    return { status, faults: stderr.split('\n').filter((line) => line.includes('kostky')) };
  };
  const text = readFileSync(join(DEPLOY, 'kostky@.service'), 'utf8');
  expect(verify(text)).toEqual({ status: 0, faults: [] });
  expect(verify(text.replace('Restart=', 'Restrat=')).faults).toHaveLength(1);
});
