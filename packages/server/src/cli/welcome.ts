import { isLocalHost } from '../pages/local-host.ts';
import { listensEverywhere } from '../pages/network.ts';
import type { Flags } from './read-config.ts';

interface Started {
  /** Where the server listens. */
  url: string;
  networkUrls: string[];
  publicUrl: string | undefined;
  flags: Flags;
}

const DEFAULT_URL = 'http://127.0.0.1:8787';

const quote = (text: string): string => (/^[\w./:-]+$/.test(text) ? text : `"${text}"`);

function forPhones({ url, networkUrls: [best, ...others], publicUrl }: Started): string[] {
  if (publicUrl) return [publicUrl];
  if (best && others.length === 0) return [best];
  if (best) return [best, `If they are on another network, pass --public-url with ${others.join(' or ')}`];
  if (listensEverywhere(url)) return ['No network was found. Connect to one, or pass --public-url.'];
  return [isLocalHost(new URL(url).hostname) ? 'To let them in, start with --host 0.0.0.0' : url];
}

/** What a person reads after starting the server in a terminal. */
export function welcomeText(started: Started): string {
  const { url, flags } = started;
  const ownUrl = listensEverywhere(url) ? url.replace(/\/\/.*:/, '//127.0.0.1:') : url;
  const ownerLink = [
    'npx kostky-server owner-link',
    ...(ownUrl === DEFAULT_URL ? [] : [quote(ownUrl)]),
    ...(['config', 'data'] as const).flatMap((name) =>
      flags[name] ? `--${name} ${quote(flags[name])}` : [],
    ),
  ];
  const rows = {
    'On this computer': [ownUrl],
    'On phones': forPhones(started),
    "The owner's page": ['For a link, run this in another terminal in this folder:', ownerLink.join(' ')],
  };
  const lines = Object.entries(rows).flatMap(([label, texts]) =>
    texts.map((text, index) => `  ${(index === 0 ? label : '').padEnd(18)}${text}`),
  );
  return ['', ...lines, ''].join('\n');
}
