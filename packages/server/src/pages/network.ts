// Finds the address by which phones on the same network reach this machine.
import { existsSync } from 'node:fs';
import os, { type NetworkInterfaceInfo } from 'node:os';
import ipaddr from 'ipaddr.js';

export interface Machine {
  interfaces: NodeJS.Dict<NetworkInterfaceInfo[]>;
  /** A container or WSL, whose own network ends at its host. */
  isGuest: boolean;
}

const VPN_NAME =
  /^(u?tun|tap|wg|zt|ppp|ipsec|ham\d|gpd\d|feth|cscotun)|vpn|wireguard|tailscale|zerotier|hamachi|nordlynx|mullvad|proton|cloudflare|warp/i;
const VIRTUAL_NAME =
  /^(br-[\da-f]{12}|veth(?!ernet)|virbr|vmnet|vnic|vboxnet|lx[cd]br|incusbr|cni|cali|cilium|flannel|kube|podman)|docker|vmware|virtualbox|bluetooth|^vEthernet \((WSL|Default Switch|nat\))/i;
/** Windows calls these "Ethernet 2": the adapters of VirtualBox, VMware, OpenVPN, AnyConnect, GlobalProtect and FortiClient. */
const VIRTUAL_MAC = /^(0a:00:27|00:50:56:c0|00:ff|00:05:9a|02:50:41|00:09:0f)/i;
const WIRELESS_NAME = /^(wl|wi-?fi|en0$)/i;

/** What a laptop has in the hotspot that it shares, on Windows, Linux and macOS. */
const HOTSPOTS = /^(192\.168\.137|10\.42\.0|192\.168\.2)\.1$/;
/** Where Docker, WSL and Podman put their guests. */
const GUEST_NETWORKS = ['172.16.0.0/12', '10.88.0.0/16', '10.89.0.0/16', '10.0.2.0/24'].map((range) =>
  ipaddr.IPv4.parseCIDR(range),
);

type Candidate = NetworkInterfaceInfo & { name: string; ip: ipaddr.IPv4 };

/** From the most telling sign to the least. */
const GOOD_SIGNS: ((candidate: Candidate) => boolean)[] = [
  // A tunnel of any name has no hardware address, or no neighbours.
  ({ mac, netmask }) => mac !== '00:00:00:00:00:00' && netmask !== '255.255.255.255',
  ({ address }) => HOTSPOTS.test(address),
  // On macOS, those of virtual machines.
  ({ name }) => !/^bridge\d{3}$/.test(name),
  ({ ip }) => ip.range() === 'private',
  ({ name }) => WIRELESS_NAME.test(name),
];

const compare = (one: Candidate, other: Candidate): number =>
  GOOD_SIGNS.map((has) => Number(has(other)) - Number(has(one))).find(Boolean) ?? 0;

/** The likeliest first. They are IPv4, which people can type. */
export function networkAddresses({ interfaces, isGuest }: Machine): string[] {
  return Object.entries(interfaces)
    .flatMap(([name, addresses = []]) => addresses.map((info) => ({ ...info, name })))
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .filter(({ name, mac }) => !VPN_NAME.test(name) && !VIRTUAL_NAME.test(name) && !VIRTUAL_MAC.test(mac))
    .map((info) => ({ ...info, ip: ipaddr.IPv4.parse(info.address) }))
    .filter(({ ip }) => ip.range() !== 'linkLocal')
    .filter(({ ip }) => !isGuest || !GUEST_NETWORKS.some((network) => ip.match(network)))
    .sort(compare)
    .map(({ address }) => address);
}

function thisMachine(): Machine {
  const isGuest = ['/.dockerenv', '/run/.containerenv'].some(existsSync) || /microsoft/i.test(os.release());
  try {
    return { interfaces: os.networkInterfaces(), isGuest };
  } catch {
    // Android and some sandboxes forbid the list.
    return { interfaces: {}, isGuest };
  }
}

export const listensEverywhere = (url: string): boolean =>
  ['0.0.0.0', '[::]'].includes(new URL(url).hostname);

/** For a server that listens at `url`. It asks the system each time, since a laptop changes networks. */
export function networkUrls(url: string): string[] {
  if (!listensEverywhere(url)) return [];
  const { port } = new URL(url);
  return networkAddresses(thisMachine()).map((address) => `http://${address}${port && `:${port}`}`);
}
