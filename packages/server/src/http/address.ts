import ipaddr from 'ipaddr.js';

type Address = ipaddr.IPv4 | ipaddr.IPv6;

function parseAddress(text = ''): Address | undefined {
  // Some proxies add the port.
  const bare = text.trim().replace(/^\[(.*)\](:\d+)?$|^([\d.]+):\d+$/, '$1$3');
  return ipaddr.isValid(bare) ? ipaddr.process(bare) : undefined;
}

/** One household gets a whole /64 of IPv6, so that counts as one address. */
function networkOf(address: Address): string {
  return 'parts' in address ? address.parts.slice(0, 4).join(':') : address.toString();
}

/**
 * The caller's address. Each proxy appends one to `X-Forwarded-For`, and the caller can forge those before them. Unless
 * `proxies` is set, only a loopback socket counts as a proxy.
 */
export function addressOf(
  socket: string | undefined,
  forwarded: string | undefined,
  proxies: number | undefined,
): string | undefined {
  const peer = parseAddress(socket);
  const trusted = proxies ?? (peer?.range() === 'loopback' ? 1 : 0);
  const address = (trusted > 0 && parseAddress(forwarded?.split(',').slice(-trusted)[0])) || peer;
  return address && networkOf(address);
}
