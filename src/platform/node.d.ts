// All that the Worker itself uses of workerd's Node modules. Node's own types would declare a second set of globals.

declare module "node:crypto" {
  export function hash(algorithm: "sha256", text: string, encoding: "buffer"): Uint8Array;
}

declare module "node:net" {
  export interface Socket {
    destroy(): void;
  }
  export function connect(options: { host: string; port: number }): Socket;
}

declare module "node:tls" {
  export { connect } from "node:net";
}

declare module "node:zlib" {
  export function crc32(bytes: Uint8Array): number;
  export function deflateSync(bytes: Uint8Array): Uint8Array;
  export function gunzipSync(bytes: ArrayBuffer): Uint8Array;
}
