/** The players from the best down. Higher figures are better, the first that differs decides, and then the order of joining. */
export function orderBy<Player>(
  players: readonly Player[],
  figuresOf: (player: Player) => number[],
): number[] {
  const figures = players.map(figuresOf);
  return [...players.keys()].sort((one, other) => {
    const at = figures[one]!.findIndex((figure, index) => figure !== figures[other]![index]);
    return at < 0 ? one - other : figures[other]![at]! - figures[one]![at]!;
  });
}
