declare module "*.bin" {
  const bytes: ArrayBuffer;
  export default bytes;
}

declare module "node:zlib" {
  export function gunzipSync(bytes: ArrayBuffer): Uint8Array;
}
