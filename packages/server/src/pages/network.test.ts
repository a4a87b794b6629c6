import { describe, expect, it } from 'vitest';
import { adapter } from '../testing/network.ts';
import { networkAddresses } from './network.ts';

const TUNNEL = { mac: '00:00:00:00:00:00' };

describe('the address for phones', () => {
  it.each([
    [
      'a Linux laptop with Docker, libvirt and two VPNs',
      {
        lo: adapter('127.0.0.1', { internal: true }),
        docker0: adapter('172.17.0.1'),
        'br-3f2a9c1d7e55': adapter('192.168.49.1'),
        virbr0: adapter('192.168.122.1'),
        tun0: adapter('10.8.0.6', TUNNEL),
        tailscale0: adapter('100.101.102.103', TUNNEL),
        wlp3s0: [...adapter('fe80::1', { family: 'IPv6' }), ...adapter('10.20.30.40')],
      },
      ['10.20.30.40'],
    ],
    [
      'a Mac with a VPN, a cable and a virtual machine',
      {
        utun4: adapter('192.168.200.5', TUNNEL),
        bridge100: adapter('192.168.64.1'),
        en7: adapter('10.1.1.9'),
        en0: adapter('172.20.10.2'),
      },
      ['172.20.10.2', '10.1.1.9', '192.168.64.1'],
    ],
    [
      'Windows with WSL, and with VirtualBox and AnyConnect under plain names',
      {
        'vEthernet (WSL (Hyper-V firewall))': adapter('172.28.16.1'),
        'vEthernet (Default Switch)': adapter('172.19.0.1'),
        'Ethernet 2': adapter('192.168.56.1', { mac: '0a:00:27:00:00:0c' }),
        'Ethernet 3': adapter('10.99.0.7', { mac: '00:05:9a:3c:7a:00' }),
        'VMware Network Adapter VMnet8': adapter('192.168.80.1'),
        'Radmin VPN': adapter('26.1.2.3'),
        Ethernet: adapter('192.168.0.14'),
      },
      ['192.168.0.14'],
    ],
    ['Windows whose cable is behind Hyper-V', { 'vEthernet (External)': adapter('10.0.0.8') }, ['10.0.0.8']],
    [
      'a laptop that shares a hotspot',
      { 'Wi-Fi': adapter('10.5.5.5'), 'Připojení k místní síti* 2': adapter('192.168.137.1') },
      ['192.168.137.1', '10.5.5.5'],
    ],
    [
      'a university that gives public addresses, with a WireGuard tunnel of any name',
      { skola: adapter('10.7.0.2', TUNNEL), wlan0: adapter('203.0.113.9') },
      ['203.0.113.9', '10.7.0.2'],
    ],
    ['a server whose cable is in a bridge', { br0: adapter('172.16.4.4') }, ['172.16.4.4']],
    [
      'a laptop that is offline',
      { eth0: adapter('169.254.3.4'), docker0: adapter('172.17.0.1'), wg0: adapter('10.0.0.2', TUNNEL) },
      [],
    ],
  ])('of %s', (_, interfaces, expected) => {
    const reversed = Object.fromEntries(Object.entries(interfaces).reverse());
    expect(networkAddresses({ interfaces, isGuest: false })).toEqual(expected);
    expect(networkAddresses({ interfaces: reversed, isGuest: false })).toEqual(expected);
  });

  it('is none in a container, unless that has the network of its host', () => {
    const inContainer = (address) =>
      networkAddresses({ interfaces: { eth0: adapter(address) }, isGuest: true });
    expect(['172.17.0.2', '10.88.0.4', '192.168.1.20'].map(inContainer)).toEqual([[], [], ['192.168.1.20']]);
  });
});
