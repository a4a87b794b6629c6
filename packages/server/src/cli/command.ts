import { parseArgs } from 'node:util';
import { startServer } from '../server.ts';
import { readConfig } from './read-config.ts';

const text = { type: 'string' } as const;

export async function runCommand(args: string[], env: NodeJS.ProcessEnv): Promise<void> {
  const { values } = parseArgs({
    args,
    options: { port: text, host: text, data: text, static: text, config: text },
  });
  const server = await startServer(await readConfig(values, env));
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => void server.close());
}
