/** Why the command fails. `words.ts` says each in the user's language. */
export type CliFault =
  | { readonly code: "unknown_flag" | "missing_value" | "unwanted_value"; readonly flag: string }
  | {
      readonly code: "bad_port" | "bad_public_url" | "bad_engine_nodes" | "bad_rate_scale";
      readonly value: string;
    }
  | { readonly code: "port_taken" | "port_forbidden"; readonly port: number }
  | { readonly code: "bad_mail" | "bad_operator_key" }
  | { readonly code: "bad_site"; readonly value: string }
  | { readonly code: "bad_host"; readonly host: string }
  | { readonly code: "missing_file" | "missing_id"; readonly command: string }
  | { readonly code: "bad_id"; readonly value: string }
  | { readonly code: "runtime_lost"; readonly tries: number; readonly cause: string }
  | DataFault
  | { readonly code: "runtime_failed"; readonly cause: string };

/** What can be wrong with a data folder or an archive. `data/words.ts` says these. */
export type DataFault =
  | { readonly code: "data_in_use" | "no_data" | "data_not_empty" | "server_silent"; readonly data: string }
  | { readonly code: "data_unwritable" | "data_unreadable"; readonly data: string; readonly cause: string }
  | { readonly code: "no_such_id"; readonly data: string; readonly id: string }
  | { readonly code: "site_refuses" | "site_in_use" | "site_has_no_operator"; readonly site: string }
  | { readonly code: "site_failed"; readonly site: string; readonly cause: string }
  | { readonly code: "not_a_file"; readonly file: string }
  | { readonly code: "backup_failed" | "bad_archive"; readonly file: string; readonly cause: string }
  | {
      readonly code: "later_format";
      readonly path: string;
      readonly kind: string;
      readonly format: number;
      readonly latest: number;
    };

export function causeOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
