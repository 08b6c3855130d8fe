import { type AddressInfo, isIPv6 } from "node:net";
import { networkInterfaces } from "node:os";

// The addresses at which the server can be reached with no proxy.

function isEverywhere({ address }: AddressInfo): boolean {
  return address === "0.0.0.0" || address === "::";
}

function originAt(host: string, { port }: AddressInfo): string {
  return `http://${isIPv6(host) ? `[${host}]` : host}:${port}`;
}

/** For a browser on this machine. */
export function localOrigin(bound: AddressInfo): string {
  return originAt(isEverywhere(bound) || bound.address === "127.0.0.1" ? "localhost" : bound.address, bound);
}

export function lanOrigins(bound: AddressInfo): string[] {
  return Object.values(isEverywhere(bound) ? networkInterfaces() : {})
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === "IPv4" && !internal)
    .map(({ address }) => originAt(address, bound));
}

/** All of them, that which serves most people first. `host` is what the server was told to listen on. */
export function ownOrigins(bound: AddressInfo, host: string): string[] {
  const named = originAt(isEverywhere(bound) ? "127.0.0.1" : host, bound);
  return [...lanOrigins(bound), localOrigin(bound), named].map((origin) => new URL(origin).origin);
}
