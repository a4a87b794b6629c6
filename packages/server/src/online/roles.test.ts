// What each one in a room may do, and is told.
import type { HostMessage, PageMessage, SeatRequest } from '@kostky/protocol';
import { describe, expect, it } from 'vitest';
import type { Visitor } from './room/endpoint.ts';
import { wait, withFakeTime } from './testing/duel.ts';
import { createLocalServer } from './testing/local-server.ts';

withFakeTime();

/** A battle of teams in which seat 0 has handed the room to seat 1. Seats 2 and 3 are plain players. */
function openRoom() {
  const server = createLocalServer({ maxWatchers: 9 });
  const code = server.open({ kind: 'hosted', format: 'battle', host: 'id:former' });
  const room = server.rooms.get(code)!;

  function join(name: string, role: Visitor['role'] = 'player') {
    const frames: string[] = [];
    const socket = { send: (frame: string) => frames.push(frame), close() {}, backlog: () => 0 };
    room.join(socket, { player: `id:${name}`, name, role, address: '192.0.2.1' });
    return {
      frames,
      send: (message: PageMessage) => room.receive(socket, JSON.stringify(message)),
      bye: () => frames.flatMap((frame) => JSON.parse(frame)).find(({ type }) => type === 'bye')?.reason,
    };
  }
  const [former, host, eva] = ['former', 'host', 'eva', 'rude'].map((name) => join(name));
  former.send({ type: 'setup', setup: { teams: 2 } });
  former.send({ type: 'handOver', seat: 1 });

  async function goTo(phase: string) {
    if (phase === 'waiting') return;
    host.send({ type: 'start' });
    await wait(14_000);
    if (phase === 'over') host.send({ type: 'stop' });
    await wait(200);
  }
  const shown = () => JSON.stringify(room.state.view());
  return { server, room, code, join, former, host, eva, goTo, shown };
}

type Opened = ReturnType<typeof openRoom>;

const OTHERS: Record<string, (opened: Opened) => ReturnType<Opened['join']>> = {
  'a player': ({ eva }) => eva,
  'the former host': ({ former }) => former,
  'the former host, back as a presenter': ({ join }) => join('former', 'presenter'),
  'a newcomer who asks to present': ({ join }) => join('new', 'presenter'),
  "the host's own screen": ({ join }) => join('host', 'screen'),
  "a stream's viewer": ({ join }) => join('viewer', 'stream'),
};

/** Each with a phase in which it has an effect. */
const COMMANDS: { [Type in HostMessage['type']]: [phase: string, fields?: object] } = {
  setup: ['waiting', { setup: { format: 'race' } }],
  start: ['waiting'],
  stop: ['playing'],
  lobby: ['over'],
  shuffle: ['waiting'],
  team: ['waiting', { seat: 3, team: 0 }],
  addBot: ['waiting', { strength: 1 }],
  rename: ['over', { seat: 3, name: 'X' }],
  remove: ['playing', { seat: 3 }],
  handOver: ['waiting', { seat: 2 }],
  lock: ['waiting', { isLocked: true }],
  plays: ['waiting', { plays: false }],
};

it.each(Object.entries(COMMANDS))('only the host may %s', async (type, [phase, fields]) => {
  const opened = openRoom();
  const { room, host, goTo } = opened;
  const command = { type, ...fields } as HostMessage;
  const read = () => ({ ...room.state.view(), watchers: 0 });
  for (const seat of [0, 1, 2, 3]) host.send({ type: 'team', seat, team: Number(seat > 0) });
  await goTo(phase);
  for (const [who, find] of Object.entries(OTHERS)) {
    const other = find(opened);
    const before = read();
    other.send(command);
    expect(read(), who).toEqual(before);
  }
  const before = read();
  host.send(command);
  expect(read()).not.toEqual(before);
});

it.each<PageMessage>([
  { type: 'steps', epoch: 1, from: 0, steps: 'A.' },
  { type: 'ready', isReady: true },
  { type: 'aim', aim: 'finish' },
  { type: 'resign' },
  { type: 'leave' },
])("a player's screen and stream cannot send $type for their seat", async (message) => {
  const { join, goTo, shown } = openRoom();
  await goTo(message.type === 'ready' ? 'waiting' : 'playing');
  const before = shown();
  for (const role of ['screen', 'stream'] as const) join('eva', role).send(message);
  expect(shown()).toBe(before);
});

it("tells nobody an id or an address, a stream no code, and only a host the stream's key", async () => {
  const { room, code, join, host, eva, goTo } = openRoom();
  const pages = [host, eva, join('host', 'screen'), join('host', 'stream'), join('viewer', 'stream')];
  await goTo('over');
  const told = (secret: string) => pages.map(({ frames }) => frames.join().includes(secret));
  expect(told('"stored"')).not.toContain(false);
  expect([...told('id:'), ...told('192.0.2.1')]).not.toContain(true);
  expect(told(code)).toEqual([true, true, true, false, false]);
  expect(told(room.state.settings.streamKey)).toEqual([true, false, false, false, false]);
});

describe.each([
  ['removed', ({ host }: Opened) => host.send({ type: 'remove', seat: 3 })],
  ['banned', ({ room }: Opened) => room.ban('id:rude')],
])('a %s player', (reason, expel) => {
  it.each(['waiting', 'playing', 'over'])(
    'loses their screens and their name, in the phase %s',
    async (phase) => {
      const opened = openRoom();
      const screens = [opened.join('rude', 'screen'), opened.join('rude', 'stream')];
      await opened.goTo(phase);
      expect(opened.shown()).toContain('rude');
      expel(opened);
      opened.host.send({ type: 'stop' });
      expect(screens.map(({ bye }) => bye())).toEqual([reason, reason]);
      expect(opened.shown()).not.toContain('rude');
    },
  );
});

it.each<SeatRequest['role'] | 'stream'>(['player', 'presenter', 'screen', 'stream'])(
  'a removed player is told nothing more as a %s',
  (role) => {
    const { host, join } = openRoom();
    host.send({ type: 'remove', seat: 3 });
    expect(join('rude', role).frames).toEqual(['[{"type":"bye","reason":"removed"}]']);
  },
);

it('a ban reaches one who only watches', () => {
  const { room, join } = openRoom();
  const watchers = [join('viewer', 'screen'), join('other', 'screen')];
  room.ban('id:viewer');
  expect(watchers.map(({ bye }) => bye())).toEqual(['banned', undefined]);
});
