export function matches(dialect: 'sqlite' | 'postgres'): string[] {
  const sequence = dialect === 'sqlite' ? 'integer primary key' : 'bigserial primary key';
  return [
    `create table kostky_matches (
      seq ${sequence},
      id text not null unique,
      format text not null,
      code text not null,
      ended_at bigint not null,
      games text not null
    )`,
    `create table kostky_standings (
      match_seq bigint not null,
      position integer not null,
      place integer not null,
      player text,
      name text not null,
      foul text,
      primary key (match_seq, position)
    )`,
    'create index kostky_standings_by_player on kostky_standings (player, match_seq)',
    `create table kostky_ratings (
      seq ${sequence},
      player text not null unique,
      id text not null,
      mu double precision not null,
      sigma double precision not null,
      cost integer not null,
      matches integer not null,
      wins integer not null
    )`,
    'create index kostky_ladder on kostky_ratings (cost, seq) where matches >= 5',
    'create index kostky_ladder_sample on kostky_ratings (cost, seq) where matches >= 5 and seq % 128 = 0',
    'create table kostky_rooms (code text primary key, plan text not null, expires_at bigint not null)',
    'create index kostky_rooms_by_expiry on kostky_rooms (expires_at)',
    'create table kostky_arrivals (code text not null, player text not null, name text not null, primary key (code, player))',
    'create index kostky_bans_by_time on kostky_bans (banned_at)',
  ];
}
