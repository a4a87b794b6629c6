type Rgb = number[];

const WHITE: Rgb = [255, 255, 255];
const BLACK: Rgb = [0, 0, 0];
/** The lightest background that has text in the accent's colour. */
const TILE: Rgb = [0x1c, 0x22, 0x3b];
/** WCAG's, for small text. */
const MIN_CONTRAST = 4.5;

const toHex = (color: Rgb): string => `#${Buffer.from(color).toString('hex')}`;

function luminance(color: Rgb): number {
  const [red = 0, green = 0, blue = 0] = color
    .map((part) => part / 255)
    .map((part) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

function contrast(...colors: [Rgb, Rgb]): number {
  const levels = colors.map((color) => luminance(color) + 0.05);
  return Math.max(...levels) / Math.min(...levels);
}

function lightenToRead(color: Rgb): Rgb {
  if (contrast(color, TILE) >= MIN_CONTRAST) return color;
  return lightenToRead(color.map((part) => Math.ceil(part + (255 - part) * 0.05)));
}

/** The stylesheet for an accent such as `#e4572e`, with colours for text on it and in it that can be read. */
export function accentStyles(accent: string): string {
  const color = [...Buffer.from(accent.slice(1), 'hex')];
  const text = [TILE, WHITE].find((other) => contrast(color, other) >= MIN_CONTRAST) ?? BLACK;
  return `:root {
  --kostky-accent: ${accent};
  --kostky-accent-text: ${toHex(text)};
  --kostky-highlight: ${toHex(lightenToRead(color))};
}
`;
}
