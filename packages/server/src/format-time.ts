/** As minutes and seconds, such as `1:05.25`. The last digit is not rounded up. */
export function formatTime(ms: number, language: string, fractionDigits: number): string {
  const scale = 10 ** fractionDigits;
  const seconds = Math.floor(((ms % 60_000) * scale) / 1000) / scale;
  const digits = { minimumIntegerDigits: 2, minimumFractionDigits: fractionDigits };
  return `${Math.floor(ms / 60_000)}:${seconds.toLocaleString(language, digits)}`;
}
