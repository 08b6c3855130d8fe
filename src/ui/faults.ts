import { type Code, type Codes, type Fault, HTTP_STATUSES } from "../platform/faults.ts";
import type { FaultTexts } from "./phrases.ts";
import type { Lang } from "./texts.ts";

// Any page may have to show any feature's fault, so `app/faults.ts` gathers them all here as the Worker loads.

interface FaultTable extends Readonly<Record<Lang, FaultTexts<Fault>>> {
  readonly codes: Codes<Fault>;
}

let table: FaultTable;

export function installFaults(all: FaultTable): void {
  table = all;
}

export function explain(lang: Lang, fault: Fault): string {
  // TypeScript can't tell that a reason's sentence takes that very reason's fault.
  const sentence = (table[lang][fault.reason] as (fault: Fault) => string)(fault);
  return fault.reason === "in_line" ? `${sentence} ${explain(lang, fault.cause)}` : sentence;
}

export function codeOf(fault: Fault): Code {
  return fault.reason === "in_line" ? codeOf(fault.cause) : table.codes[fault.reason];
}

export function statusFor(fault: Fault): (typeof HTTP_STATUSES)[Code] | 503 {
  return fault.reason === "quota_spent" ? 503 : HTTP_STATUSES[codeOf(fault)];
}
