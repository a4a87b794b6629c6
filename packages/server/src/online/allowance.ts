/** Characters a second. A player at ten pieces a second sends about half as many. */
const RATE = 2000;
/** Enough for all that piles up on a line that has stood for some seconds. */
const BURST = 20_000;

/** A token bucket for what one visitor sends, which bounds both the room's work and its logs. */
export class Allowance {
  private left = BURST;
  private at: number;

  constructor(now: number) {
    this.at = now;
  }

  spend(characters: number, now: number): boolean {
    this.left = Math.min(BURST, this.left + ((now - this.at) * RATE) / 1000);
    this.at = now;
    if (characters > this.left) return false;
    this.left -= characters;
    return true;
  }
}
