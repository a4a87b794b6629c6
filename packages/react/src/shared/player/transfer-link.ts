// The code follows the `#`, which a browser sends to no server.
const PREFIX = '#kostky-player=';

/** It leads to `page`, by default this one. */
export function transferLink(view: Window, code: string, page = ''): string {
  const link = new URL(page, view.location.href);
  link.hash = PREFIX + code;
  return link.href;
}

/** Takes the code out of the address, so that it stays in no history and only one game on the page asks. */
export function takeTransferCode({ location, history }: Window): string | undefined {
  if (!location.hash.startsWith(PREFIX)) return undefined;
  // A chat program may count a full stop or a bracket as part of the link.
  const code = location.hash
    .slice(PREFIX.length)
    .toLowerCase()
    .replace(/[^\da-f].*/, '');
  history.replaceState(history.state, '', location.href.split('#')[0]);
  return code;
}
