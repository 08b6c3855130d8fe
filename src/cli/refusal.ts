// The gateway's own refusals, for requests that never reach the Worker. They take the form of the Worker's.
import { type IncomingMessage, type OutgoingHttpHeaders, type ServerResponse, STATUS_CODES } from "node:http";
import type { Duplex } from "node:stream";

const REFUSALS = {
  malformed: { status: 400, en: "The request can't be read.", es: "No se puede leer la solicitud." },
  method: { status: 405, en: "That method isn't allowed.", es: "Ese método no está permitido." },
  slow: {
    status: 408,
    en: "The request took too long to arrive.",
    es: "La solicitud tardó demasiado en llegar.",
  },
  long: {
    status: 431,
    en: "The address or the headers are too long.",
    es: "La dirección o las cabeceras son demasiado largas.",
  },
  unavailable: {
    status: 503,
    en: "Damas isn't available just now. Try again in a moment.",
    es: "Damas no está disponible ahora mismo. Vuelve a intentarlo en un momento.",
  },
  unwritable: {
    status: 503,
    en: "Damas can't write to its data folder.",
    es: "Damas no puede escribir en su carpeta de datos.",
  },
} as const;

type Reason = keyof typeof REFUSALS;
type Asker = Pick<IncomingMessage, "url" | "headers">;

export function refuse(response: ServerResponse, reason: Reason, extra: OutgoingHttpHeaders = {}): void {
  const { status, headers, body } = refusalFor(response.req, reason);
  response.writeHead(status, { ...headers, ...extra }).end(body);
}

/** Answers what Node couldn't parse, going by as much of it as came in the last packet. */
export function refuseUnparsed(error: Error & { code?: string; rawPacket?: Buffer }, socket: Duplex): void {
  const { code = "", rawPacket } = error;
  const text = rawPacket?.toString("latin1") ?? "";
  const header = (name: string): string | undefined => new RegExp(`^${name}:(.*)`, "im").exec(text)?.[1];
  const asker = {
    url: /^\S+ (\S+)/.exec(text)?.[1],
    headers: { "accept-language": header("accept-language"), cookie: header("cookie") },
  };
  const reason = code === "HPE_HEADER_OVERFLOW" ? "long" : code.endsWith("TIMEOUT") ? "slow" : "malformed";
  const { status, headers, body } = refusalFor(asker, reason);
  const head = Object.entries({ ...headers, connection: "close" }).map(
    ([name, value]) => `${name}: ${value}\r\n`,
  );
  if (socket.writable)
    socket.write(`HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\n${head.join("")}\r\n${body}`);
  socket.destroy();
}

function refusalFor(
  asker: Asker,
  reason: Reason,
): { status: number; headers: OutgoingHttpHeaders; body: string } {
  const api = asker.url?.startsWith("/api/") ?? false;
  const lang = languageOf(asker, api);
  const { status, [lang]: detail } = REFUSALS[reason];
  const code = status === 503 ? "server_error" : status === 431 ? "too_large" : "invalid_request";
  const problem = { type: "about:blank", title: STATUS_CODES[status], status, code, detail };
  const body = api ? JSON.stringify(problem) : `${detail}\n`;
  const headers = {
    "content-type": api ? "application/problem+json" : "text/plain; charset=utf-8",
    "content-language": lang,
    "content-length": Buffer.byteLength(body),
    "cache-control": "no-store",
    ...(status === 503 && { "retry-after": "1" }),
    ...(api && { "access-control-allow-origin": "*" }),
  };
  return { status, headers, body };
}

/** As the Worker chooses: by the address, then by the cookie, which the API ignores, then by the browser. */
function languageOf({ url = "", headers }: Asker, api: boolean): "en" | "es" {
  const chosen =
    /[?&]lang=(en|es)\b/.exec(url) ?? (api ? null : /\bdamas-lang=(en|es)\b/.exec(headers.cookie ?? ""));
  const accepted = [
    ...(headers["accept-language"] ?? "").matchAll(/(?:^|,)\s*(en|es)\b[^,;]*(?:;\s*q=([\d.]+))?/gi),
  ]
    .map(([, lang = "", q = "1"]) => ({ lang: lang.toLowerCase(), q: Number(q) }))
    .filter(({ q }) => q > 0)
    .sort((a, b) => b.q - a.q);
  return (chosen?.[1] ?? accepted[0]?.lang) === "es" ? "es" : "en";
}
