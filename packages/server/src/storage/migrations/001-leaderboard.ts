export const leaderboard = (dialect: 'sqlite' | 'postgres'): string[] => [
  'create table kostky_settings (name text primary key, value text not null)',
  `create table kostky_entries (
    seq ${dialect === 'sqlite' ? 'integer' : 'bigserial'} primary key,
    id text not null unique,
    board text not null,
    player text not null,
    name text not null,
    score bigint not null,
    lines bigint not null,
    elapsed_ms bigint not null,
    cost bigint not null,
    received_at bigint not null,
    day text,
    hidden integer not null default 0,
    replay text not null
  )`,
  'create index kostky_entries_by_player on kostky_entries (player)',
  `create table kostky_bests (
    player text not null,
    ranking text not null,
    cost bigint not null,
    seq bigint not null,
    primary key (player, ranking)
  )`,
  'create index kostky_bests_in_order on kostky_bests (ranking, cost, seq)',
  'create index kostky_bests_sample on kostky_bests (ranking, cost, seq) where seq % 128 = 0',
];
