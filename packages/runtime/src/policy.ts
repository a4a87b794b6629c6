/** What the player, the site and its add-ons may do to the games of a runtime. */
export interface Policy {
  /** Start, Resume and Restart act on the game. If not, they only send the event `request` to the screen. */
  mayStart: boolean;
  /** A key, lost focus or a hidden tab pauses. */
  mayPause: boolean;
  /** Another game may take this one's place: a saved one, an earlier position, or a new one. */
  mayReplace: boolean;
  /** Each game has a result of its own, and can be saved, taken back and returned to. */
  hasResult: boolean;
  /** Time in which the main thread stood still does not count as play. */
  skipsStalls: boolean;
}

export const SOLO: Policy = {
  mayStart: true,
  mayPause: true,
  mayReplace: true,
  hasResult: true,
  skipsStalls: true,
};

export const TRAINING: Policy = {
  mayStart: false,
  mayPause: true,
  mayReplace: true,
  hasResult: false,
  skipsStalls: true,
};

export const LOCAL_MATCH: Policy = {
  mayStart: false,
  mayPause: true,
  mayReplace: false,
  hasResult: false,
  skipsStalls: true,
};

/** The game keeps to the room's clock. */
export const ONLINE_MATCH: Policy = {
  mayStart: false,
  mayPause: false,
  mayReplace: false,
  hasResult: false,
  skipsStalls: false,
};
