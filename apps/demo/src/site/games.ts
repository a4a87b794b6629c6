/** The other pages take the player's preferences from under this key, and some add to its records. */
export const ARCADE_KEY = 'kostky-demo-arcade';

export const COUNTDOWN_MS = 1500;
