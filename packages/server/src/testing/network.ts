/** One interface of a made-up `os.networkInterfaces()`. */
export const adapter = (address: string, changes = {}) => [
  {
    address,
    family: 'IPv4',
    netmask: '255.255.255.0',
    mac: '3c:22:fb:10:20:30',
    internal: false,
    ...changes,
  },
];

/** A laptop with containers and a VPN. No test connects to these addresses. */
export const LAPTOP = {
  docker0: adapter('172.17.0.1'),
  tun0: adapter('10.8.0.6'),
  wlan0: adapter('192.0.2.20'),
};
