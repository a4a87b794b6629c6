/** Whether a URL's `hostname` means the machine that opens it, and so is of no use in a QR code. */
export const isLocalHost = (hostname: string): boolean =>
  /^((.+\.)?localhost\.?|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(hostname);
