export const players = (dialect: 'sqlite' | 'postgres'): string[] => [
  `create table kostky_players (
    id text primary key,
    name text not null,
    given_name text not null,
    approved_name text
  )`,
  `insert into kostky_players (id, name, given_name, approved_name)
    select player, name, name, name from kostky_entries
    where seq in (select max(seq) from kostky_entries group by player)`,
  'create table kostky_hidden_players (player text primary key)',
  'create table kostky_bans (player text primary key, id text not null unique, banned_at bigint not null)',
  'create table kostky_transfers (id text primary key, player text not null, secret text not null, expires_at bigint not null)',
  'create table kostky_boards (name text primary key, config text not null, replaces text, created_at bigint not null)',

  'alter table kostky_entries add column approved integer not null default 1',
  'alter table kostky_entries add column bot text',
  'create index kostky_entries_by_board on kostky_entries (board, seq)',
  'create index kostky_entries_unapproved on kostky_entries (board, seq) where approved = 0',

  // Without `autoincrement`, SQLite would reuse the position of a deleted last row.
  `create table kostky_feed (
    position ${dialect === 'sqlite' ? 'integer primary key autoincrement' : 'bigserial primary key'},
    type text not null,
    id text not null
  )`,
  `insert into kostky_feed (type, id) select 'entry', id from kostky_entries order by seq`,
  'create index kostky_feed_by_id on kostky_feed (id)',
];
