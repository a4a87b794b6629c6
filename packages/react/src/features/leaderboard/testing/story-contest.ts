import { STORY_SERVER } from './story-server.ts';

const NAMES = ['Žofie', 'Matěj', 'Eliška', 'Kuba', 'Anežka', 'Tonda', 'Bára', 'Vojta', 'Terka', 'Šimon'];

/** Answers for a server until the undo. Before each answer, the last player in the list does better. */
export function standInForContest(): () => void {
  const { fetch } = window;
  const closesAt = new Date(Date.now() + 5_400_000);
  const players = NAMES.map((name, index) => ({ name, id: name, score: 1900 - index * 70, at: new Date() }));

  window.fetch = async (address, init) => {
    if (!`${address}`.includes(STORY_SERVER)) return fetch(address, init);
    const listed = players
      .sort((a, b) => b.score - a.score)
      .slice(0, Number(`${address}`.split('limit=')[1]));
    const entries = listed.map((player, index) => ({
      ...player,
      rank: index + 1,
      rating: player.score,
      elapsedMs: 0,
    }));
    listed.at(-1)!.score += 230;
    return Response.json({ board: { rankedBy: 'score', closesAt }, entries, now: new Date() });
  };
  return () => void (window.fetch = fetch);
}
