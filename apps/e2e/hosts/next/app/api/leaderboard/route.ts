import { verifyReplay, type GameOptions } from 'kostky/engine';

const OPTIONS: GameOptions = { rules: 'classic', mode: 'endless' };
const SEED_LIFETIME_MS = 6 * 60 * 60 * 1000;
const MAX_OPEN_SEEDS = 10_000;

// In memory, to keep the example short. A real site keeps both in its database.
const issuedAt = new Map<string, number>();
let best: { score: number; lines: number }[] = [];

const refuse = (reason: string, status: number): Response => Response.json({ reason }, { status });

/** Lists the best ten. */
export function GET(): Response {
  return Response.json(best);
}

/** Issues a seed for one game. */
export function POST(): Response {
  const [oldest] = issuedAt.keys();
  if (issuedAt.size >= MAX_OPEN_SEEDS) issuedAt.delete(oldest);
  const seed = crypto.randomUUID();
  issuedAt.set(seed, Date.now());
  return Response.json({ seed });
}

/** Takes a finished game: its replay is the body, its seed is in the query. */
export async function PUT(request: Request): Promise<Response> {
  const seed = new URL(request.url).searchParams.get('seed') ?? '';
  const replay = await request.text();

  // No `await` from here on, so two requests cannot both spend one seed.
  const age = Date.now() - (issuedAt.get(seed) ?? -Infinity);
  if (age > SEED_LIFETIME_MS) return refuse('unknownSeed', 409);

  const result = verifyReplay(replay, { ...OPTIONS, seed });
  if (!result.ok) return refuse(result.reason, 422);
  const { status, score, lines, elapsedMs } = result.value;
  if (status !== 'over') return refuse('unfinished', 422);
  // A game cannot be longer than its seed is old. The margin is for clocks that drift.
  if (elapsedMs > age + 5000) return refuse('tooEarly', 422);

  issuedAt.delete(seed);
  best = [...best, { score, lines }].sort((a, b) => b.score - a.score).slice(0, 10);
  return Response.json({ score, lines });
}
