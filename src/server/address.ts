import ipaddr from "ipaddr.js";

type Address = ReturnType<typeof ipaddr.process>;

/**
 * Whom the limits count. X-Forwarded-For is read from its end, and only as far as trusted proxies
 * wrote it, since the caller can put anything at its start.
 */
export function clientAddress(
  peer: string | undefined,
  forwardedFor: string | undefined,
  trustedProxies: string[],
): string {
  let address = parse(peer);
  const hops = forwardedFor?.split(",") ?? [];
  while (address && isWithin(address, trustedProxies)) {
    const before = parse(hops.pop());
    if (!before) break;
    address = before;
  }
  if (!address) return "unknown";
  if (address.kind() === "ipv4") return address.toString();
  // One household holds a whole /64.
  return `${address.toNormalizedString().split(":").slice(0, 4).join(":")}::/64`;
}

/** Some proxies add the port. */
function parse(written = ""): Address | undefined {
  const bare = written.trim().replace(/^\[(.*)\](?::\d+)?$|^([\d.]+):\d+$/, "$1$2");
  return ipaddr.isValid(bare) ? ipaddr.process(bare) : undefined;
}

function isWithin(address: Address, ranges: string[]): boolean {
  return ranges.some((range) => {
    if (!range.includes("/")) return ipaddr.process(range).toString() === address.toString();
    const [network, bits] = ipaddr.parseCIDR(range);
    return network.kind() === address.kind() && address.match(network, bits);
  });
}
