import { lookup } from "node:dns/promises";
import { isIP } from "node:net";
import ipaddr from "ipaddr.js";
import { InputError } from "../../errors.js";

/** Gives every address of a host name. */
export type Resolver = (hostname: string) => Promise<string[]>;

export interface GuardOptions {
  /** Allows private addresses: for every host, or for those listed as `host` or `host:port`. */
  allowPrivate?: boolean | readonly string[] | undefined;
  resolver?: Resolver | undefined;
}

const GLOBAL_IPV6 = ipaddr.parseCIDR("2000::/3");

const systemResolver: Resolver = async (hostname) =>
  (await lookup(hostname, { all: true })).map(({ address }) => address);

export function isPublicAddress(address: string): boolean {
  if (!isIP(address)) return false;
  const ip = ipaddr.process(address);
  return ip.range() === "unicast" && (ip.kind() === "ipv4" || ip.match(GLOBAL_IPV6));
}

function isAllowed(url: URL, allowPrivate: GuardOptions["allowPrivate"] = false): boolean {
  if (typeof allowPrivate === "boolean") return allowPrivate;
  const port = url.port || (url.protocol === "https:" ? "443" : "80");
  const names = [url.hostname, `${url.hostname}:${port}`];
  return allowPrivate.some((host) => names.includes(host.toLowerCase()));
}

/** The addresses that may be connected to for this URL. One private address refuses them all. */
export async function checkedAddresses(url: URL, options: GuardOptions): Promise<string[]> {
  const host = url.hostname.replace(/^\[|\]$/g, "");
  const addresses = isIP(host) ? [host] : await (options.resolver ?? systemResolver)(host);
  if (addresses.length === 0) throw new Error(`${host} has no address`);
  if (isAllowed(url, options.allowPrivate) || addresses.every(isPublicAddress)) return addresses;
  throw new InputError(
    "private_address",
    `${url.host} is a private, loopback or link-local address, so it was not fetched.`,
    { fix: "If it is your own server, allow this host in the workspace's settings." },
  );
}
