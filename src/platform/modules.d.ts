declare module "*.bin" {
  const bytes: ArrayBuffer;
  export default bytes;
}

declare module "edmonds-blossom-fixed" {
  export default function blossom(edges: [number, number, number][], maxCardinality: boolean): number[];
}

// All that we use of it. Its published types would bring Node's, and so a second set of globals.
declare module "papaparse" {
  interface Options {
    delimiter: string;
    newline: "\n";
    fastMode?: boolean;
  }
  const Papa: { parse<Row>(text: string, options: Options): { data: Row[]; errors: unknown[] } };
  export default Papa;
}
