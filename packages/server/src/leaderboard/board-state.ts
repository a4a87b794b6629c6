export type BoardState = 'open' | 'notOpen' | 'closed';

/** The times are milliseconds, or on the owner's page ISO texts in UTC, which sort the same way. */
export function stateOf<Time extends number | string>(
  { opensAt, closesAt }: { opensAt?: Time; closesAt?: Time },
  now: Time,
): BoardState {
  if (closesAt !== undefined && closesAt <= now) return 'closed';
  return opensAt !== undefined && now < opensAt ? 'notOpen' : 'open';
}
