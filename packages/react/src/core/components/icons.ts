// The icons that more than one place shows, as paths for `Icon`. Each is a constant, so a bundle takes only its own.
export const BIN_ICON = 'M5 7h14M10 7V4h4v3M7 7l1 13h8l1-13';
export const CHECK_ICON = 'M5 13l4 4L19 7';
export const COPY_ICON = 'M9 9h11v11H9zM5 15V4h11';
export const HINT_ICON = 'M9 16c0-3-3-3-3-7a6 6 0 0 1 12 0c0 4-3 4-3 7zM10 20.5h4';
export const LEFT_ICON = 'M15 5l-7 7 7 7';
export const MINUS_ICON = 'M6 12h12';
export const PAUSE_ICON = 'M8 5v14M16 5v14';
export const PLAY_ICON = 'M8 5l11 7-11 7z';
export const PLUS_ICON = 'M6 12h12M12 6v12';
export const RACE_ICON = 'M5 21V4M5 5h14l-3 4 3 4H5';
export const RESTART_ICON = 'M4 12a8 8 0 0 1 14-5M18 3v5h-5M20 12a8 8 0 0 1-14 5M6 21v-5h5';
export const RIGHT_ICON = 'M9 5l7 7-7 7';
export const TAKE_BACK_ICON = 'M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3';

export const MOVE_ICONS = {
  left: LEFT_ICON,
  right: RIGHT_ICON,
  softDrop: 'M5 9l7 7 7-7',
  hardDrop: 'M12 4v11M7 10l5 5 5-5M5 20h14',
  rotateCw: 'M19 14a7 7 0 1 1-1-6M19 3v6h-6',
  rotateCcw: 'M5 14a7 7 0 1 0 1-6M5 3v6h6',
  rotate180: 'M5 19v-8a6.5 6.5 0 0 1 13 0v8M14 15l4 4 4-4',
  hold: 'M5 8h14l-4-4M19 16H5l4 4',
};
