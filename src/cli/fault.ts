/** Why the command can't serve. `words.ts` says each in the user's language. */
export type CliFault =
  | { readonly code: "unknown_flag" | "missing_value" | "unwanted_value"; readonly flag: string }
  | {
      readonly code: "bad_port" | "bad_public_url" | "bad_engine_nodes" | "bad_rate_scale";
      readonly value: string;
    }
  | { readonly code: "port_taken" | "port_forbidden"; readonly port: number }
  | { readonly code: "bad_host"; readonly host: string }
  | { readonly code: "data_in_use"; readonly data: string }
  | { readonly code: "data_unwritable"; readonly data: string; readonly cause: string }
  | { readonly code: "runtime_failed"; readonly cause: string };

export function causeOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
