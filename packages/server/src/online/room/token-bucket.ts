/** Characters a second. A player at ten pieces a second sends about half as many. */
const RATE = 2000;
/** Enough for the messages that queue up while a connection stalls for some seconds. */
const BURST = 20_000;

/** Limits what one client sends, and with it the room's work and the size of its step logs. */
export class TokenBucket {
  private tokens = BURST;
  private updatedAt: number;

  constructor(now: number) {
    this.updatedAt = now;
  }

  spend(characters: number, now: number): boolean {
    this.tokens = Math.min(BURST, this.tokens + ((now - this.updatedAt) * RATE) / 1000);
    this.updatedAt = now;
    if (characters > this.tokens) return false;
    this.tokens -= characters;
    return true;
  }
}
