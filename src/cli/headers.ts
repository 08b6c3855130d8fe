import { randomUUID } from "node:crypto";
import type { IncomingHttpHeaders } from "node:http";
import { BlockList, isIP } from "node:net";
import { GATEWAY_HEADER } from "./direct.ts";

/** Headers about one connection or one framing of the body, which each side of the gateway sets itself. */
const HOP_BY_HOP = /^(connection|keep-alive|proxy-connection|te|trailer|transfer-encoding|upgrade)$/;

/** The gateway frames and compresses, and `cf-` and `mf-` headers are the platform's to set. */
const NOT_FOR_CLIENTS = /^(content-length|expect|accept-encoding)$|^(cf|mf)-/;

export const GATEWAY_SECRET: string = randomUUID();

/** What the Worker is told of a request from `client`. */
export function inboundHeaders(headers: IncomingHttpHeaders, client: string): IncomingHttpHeaders {
  const inbound: IncomingHttpHeaders = { "cf-connecting-ip": client, [GATEWAY_HEADER]: GATEWAY_SECRET };
  for (const name in headers) {
    if (!HOP_BY_HOP.test(name) && !NOT_FOR_CLIENTS.test(name)) inbound[name] = headers[name];
  }
  return inbound;
}

/** What the client is told of the Worker's answer. */
export function outboundHeaders(headers: IncomingHttpHeaders): IncomingHttpHeaders {
  const outbound: IncomingHttpHeaders = {};
  for (const name in headers) {
    if (!HOP_BY_HOP.test(name)) outbound[name] = headers[name];
  }
  return outbound;
}

const PRIVATE = new BlockList();
PRIVATE.addSubnet("127.0.0.0", 8);
PRIVATE.addSubnet("10.0.0.0", 8);
PRIVATE.addSubnet("172.16.0.0", 12);
PRIVATE.addSubnet("192.168.0.0", 16);
PRIVATE.addSubnet("::1", 128, "ipv6");
PRIVATE.addSubnet("fc00::", 7, "ipv6");

/**
 * The address that a request is counted against. A proxy appends its own peer to `X-Forwarded-For`,
 * so the last entry is the only one that the client didn't write.
 */
export function clientAddress(peer: string, forwardedFor: string | undefined, behindProxy: boolean): string {
  const address = bare(peer);
  if (!behindProxy || forwardedFor === undefined || !isPrivate(address)) return address;
  const last = bare(forwardedFor.slice(forwardedFor.lastIndexOf(",") + 1).trim());
  return isIP(last) ? last : address;
}

function isPrivate(address: string): boolean {
  return PRIVATE.check(address, isIP(address) === 6 ? "ipv6" : "ipv4");
}

/** Drops the port that some proxies add, and the prefix that a dual-stack socket puts on IPv4. */
function bare(address: string): string {
  return address.replace(/^\[(.+)\](?::\d+)?$/, "$1").replace(/^(?:::ffff:)?(\d+\.[\d.]+)(?::\d+)?$/i, "$1");
}
