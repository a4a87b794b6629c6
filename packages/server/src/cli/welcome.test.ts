import { expect, it } from 'vitest';
import { welcomeText } from './welcome.ts';

const welcome = (url, more = {}) =>
  welcomeText({ url, networkUrls: [], publicUrl: undefined, flags: {}, ...more });

it('names both addresses, and the command that finds this very server', () => {
  const networkUrls = ['http://192.0.2.20:9000', 'http://198.51.100.7:9000'];
  expect(welcome('http://0.0.0.0:9000', { networkUrls, flags: { data: 'my data' } })).toBe(`
  On this computer  http://127.0.0.1:9000
  On phones         http://192.0.2.20:9000
                    If they are on another network, pass --public-url with http://198.51.100.7:9000
  The owner's page  For a link, run this in another terminal in this folder:
                    npx kostky-server owner-link http://127.0.0.1:9000 --data "my data"
`);
});

it.each([
  ['http://127.0.0.1:8787', {}, /On phones +To let them in, start with --host 0\.0\.0\.0\n.*owner-link\n$/s],
  ['http://[::]:8787', {}, /computer +http:\/\/127\.0\.0\.1:8787\n +On phones +No network was found/],
  ['http://192.0.2.20:8787', {}, /On phones +http:\/\/192\.0\.2\.20:8787\n/],
  ['http://127.0.0.1:8787', { publicUrl: 'https://example.org' }, /On phones +https:\/\/example\.org\n/],
])('tells what phones can do with a server at %s, given %j', (url, more, expected) => {
  expect(welcome(url, more)).toMatch(expected);
});
