// All that the Worker itself uses of workerd's Node modules. Node's own types would declare a second set of globals.

declare module "node:net" {
  export interface Socket {
    destroy(): void;
  }
  export function connect(options: { host: string; port: number }): Socket;
}

declare module "node:tls" {
  export { connect } from "node:net";
}
