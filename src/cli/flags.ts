import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { type ParseArgsOptionsConfig, parseArgs } from "node:util";
import { fail, ok, type Result } from "../base/result.ts";
import { SHORTEST_OPERATOR_KEY } from "../platform/operator.ts";
import { isToken } from "../platform/tokens.ts";
import type { CliFault } from "./fault.ts";
import type { Site } from "./site/client.ts";

export interface ServerSettings {
  readonly port: number;
  readonly host: string;
  readonly data: string;
  /** An origin, such as `https://damas.example`. */
  readonly publicUrl: string | undefined;
  readonly rateLimit: boolean;
  readonly rateScale: string | undefined;
  readonly engineNodes: string | undefined;
  readonly smtpUrl: string | undefined;
  readonly mailFrom: string | undefined;
  readonly operatorKey: string | undefined;
  readonly operatorContact: string | undefined;
}

const FLAGS = {
  port: { type: "string" },
  host: { type: "string" },
  data: { type: "string" },
  "public-url": { type: "string" },
  "no-rate-limit": { type: "boolean" },
  "rate-scale": { type: "string" },
  help: { type: "boolean", short: "h" },
  version: { type: "boolean", short: "v" },
} as const;

const DATA_COMMANDS = ["backup", "restore", "check", "delete"] as const;

/** A command that works on a data folder, and serves nothing. */
export interface DataCommand {
  readonly name: (typeof DATA_COMMANDS)[number];
  /** An archive's path, or the id to delete. */
  readonly operand: string;
  readonly data: string;
  /** A running site, in place of the folder. */
  readonly site?: Site;
}

const DATA_FLAGS = { data: FLAGS.data, site: { type: "string" }, help: FLAGS.help } as const;

export function parseArguments(
  args: string[],
  env: NodeJS.ProcessEnv,
): Result<DataCommand | ServerSettings | "help" | "version", CliFault> {
  const [first] = parseArgs({ args, options: { ...FLAGS, ...DATA_FLAGS }, strict: false }).positionals;
  const name = DATA_COMMANDS.find((known) => known === first);
  if (name === undefined) return parseFlags(args, env);
  const misuse = findMisuse(args, DATA_FLAGS, name === "check" ? 1 : 2);
  if (misuse) return fail(misuse);
  const { values, positionals } = parseArgs({ args, options: DATA_FLAGS, allowPositionals: true });
  if (values.help) return ok("help");

  // `npm start` runs in the clone, and says where its user stands.
  const here = env.DAMAS_CWD ?? ".";
  const data = resolve(here, values.data ?? defaultDataFolder(env));
  const [, given] = positionals;
  const key = env.DAMAS_OPERATOR_KEY ?? "";
  if (values.site !== undefined && !isOrigin(values.site))
    return fail({ code: "bad_site", value: values.site });
  if (values.site !== undefined && values.data !== undefined)
    return fail({ code: "unknown_flag", flag: "--data" });
  if (values.site !== undefined && !isOperatorKey(key)) return fail({ code: "bad_operator_key" });
  const where = { data, ...(values.site && { site: { origin: new URL(values.site).origin, key } }) };
  if (name === "check") return ok({ name, operand: "", ...where });
  if (!given) return fail({ code: name === "delete" ? "missing_id" : "missing_file", command: name });
  if (name !== "delete") return ok({ name, operand: resolve(here, given), ...where });
  // In a personal link, the id comes before the key.
  const id = given.split(/[/?#]/).find(isToken);
  return id ? ok({ name, operand: id, ...where }) : fail({ code: "bad_id", value: given });
}

export function parseFlags(
  args: string[],
  env: NodeJS.ProcessEnv,
): Result<ServerSettings | "help" | "version", CliFault> {
  const misuse = findMisuse(args, FLAGS, 0);
  if (misuse) return fail(misuse);
  const { values } = parseArgs({ args, options: FLAGS });
  if (values.help) return ok("help");
  if (values.version) return ok("version");

  const { port = "8787", host = "127.0.0.1", data = defaultDataFolder(env), "public-url": url } = values;
  const engineNodes = env.DAMAS_ENGINE_NODES || undefined;
  if (!/^\d+$/.test(port) || Number(port) > 65_535) return fail({ code: "bad_port", value: port });
  if (url !== undefined && !isOrigin(url)) return fail({ code: "bad_public_url", value: url });
  if (engineNodes !== undefined && !/^[1-9]\d*$/.test(engineNodes)) {
    return fail({ code: "bad_engine_nodes", value: engineNodes });
  }
  const rateScale = values["rate-scale"];
  if (rateScale !== undefined && !(Number(rateScale) > 0))
    return fail({ code: "bad_rate_scale", value: rateScale });
  const [smtpUrl, mailFrom] = [env.DAMAS_SMTP_URL || undefined, env.DAMAS_MAIL_FROM || undefined];
  if ((smtpUrl || mailFrom) && !(isSmtpUrl(smtpUrl ?? "") && mailFrom?.includes("@")))
    return fail({ code: "bad_mail" });
  const operatorKey = env.DAMAS_OPERATOR_KEY || undefined;
  if (operatorKey && !isOperatorKey(operatorKey)) return fail({ code: "bad_operator_key" });
  return ok({
    port: Number(port),
    host: host.replace(/^\[(.+)\]$/, "$1"),
    data: resolve(data),
    publicUrl: url && new URL(url).origin,
    rateLimit: !values["no-rate-limit"],
    rateScale,
    engineNodes,
    smtpUrl,
    mailFrom,
    operatorKey,
    operatorContact: env.DAMAS_OPERATOR_CONTACT || undefined,
  });
}

/** What `parseArgs` would throw for, found first because its messages are in English only. */
function findMisuse(args: string[], options: ParseArgsOptionsConfig, operands: number): CliFault | undefined {
  const { tokens, positionals } = parseArgs({ args, options, strict: false, tokens: true });
  for (const token of tokens) {
    if (token.kind !== "option") continue;
    const { name, rawName: flag, value, inlineValue } = token;
    const type = Object.entries(options).find(([known]) => known === name)?.[1].type;
    const hasValue = value && (inlineValue || !value.startsWith("-"));
    if (type === undefined) return { code: "unknown_flag", flag };
    if (type === "string" && !hasValue) return { code: "missing_value", flag };
    if (type === "boolean" && value !== undefined) return { code: "unwanted_value", flag };
  }
  const extra = positionals[operands];
  return extra === undefined ? undefined : { code: "unknown_flag", flag: extra };
}

function isOperatorKey(text: string): boolean {
  return text.length >= SHORTEST_OPERATOR_KEY && /^[!-~]+$/.test(text);
}

function isSmtpUrl(text: string): boolean {
  return /^smtps?:\/\/[^/]/.test(text) && URL.canParse(text);
}

function isOrigin(text: string): boolean {
  const url = URL.parse(text);
  return url !== null && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/`;
}

/** Outside the package and the checkout, so that an upgrade or a new clone finds the same matches. */
export function defaultDataFolder(env: NodeJS.ProcessEnv): string {
  if (env.XDG_DATA_HOME) return join(env.XDG_DATA_HOME, "damas");
  if (process.platform === "darwin") return join(homedir(), "Library", "Application Support", "damas");
  if (process.platform === "win32" && env.LOCALAPPDATA) return join(env.LOCALAPPDATA, "damas");
  return join(homedir(), ".local", "share", "damas");
}
