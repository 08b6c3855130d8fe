import { DAY, HOUR, MINUTE } from "../base/duration.ts";

// A page tells times as distances from now, so it doesn't need its viewer's time zone. The words are
// here and not with the others, because the script uses them too, to run a clock down. `Intl` would
// cost a fresh Worker most of its CPU allowance.

const LENGTHS = { year: 365 * DAY, month: 30 * DAY, day: DAY, hour: HOUR, minute: MINUTE };
type Unit = keyof typeof LENGTHS;

interface TimeWords extends Record<Unit, readonly [one: string, many: string]> {
  readonly and: string;
  readonly justNow: string;
  readonly underMinute: string;
  ago(span: string): string;
  left(span: string, single: boolean): string;
}

const WORDS: Readonly<Record<"en" | "es", TimeWords>> = {
  en: {
    year: ["year", "years"],
    month: ["month", "months"],
    day: ["day", "days"],
    hour: ["hour", "hours"],
    minute: ["minute", "minutes"],
    and: " ",
    justNow: "just now",
    underMinute: "under a minute",
    ago: (span) => `${span} ago`,
    left: (span) => `${span} left`,
  },
  es: {
    year: ["año", "años"],
    month: ["mes", "meses"],
    day: ["día", "días"],
    hour: ["hora", "horas"],
    minute: ["minuto", "minutos"],
    and: " y ",
    justNow: "ahora mismo",
    underMinute: "menos de un minuto",
    ago: (span) => `hace ${span}`,
    left: (span, single) => `${single ? "queda" : "quedan"} ${span}`,
  },
};

type Language = keyof typeof WORDS;

function span(lang: Language, count: number, unit: Unit): string {
  return `${count} ${WORDS[lang][unit][count === 1 ? 0 : 1]}`;
}

/** "3 hours ago". A day, a month or a year is used once there are two of them. */
export function timeSince(lang: Language, elapsed: number): string {
  const units = ["year", "month", "day", "hour", "minute"] as const;
  const unit = units.find((each) => elapsed >= LENGTHS[each] * (LENGTHS[each] > HOUR ? 2 : 1));
  return unit ? WORDS[lang].ago(span(lang, Math.floor(elapsed / LENGTHS[unit]), unit)) : WORDS[lang].justNow;
}

/** "2 days 23 h left". It is rounded down, so that it promises no time that isn't there. */
export function timeLeft(lang: Language, left: number): string {
  const words = WORDS[lang];
  const unit = (["day", "hour", "minute"] as const).find((each) => left >= LENGTHS[each]);
  if (!unit) return words.left(words.underMinute, true);
  const count = Math.floor(left / LENGTHS[unit]);
  const [smaller, symbol] = unit === "day" ? [HOUR, "h"] : [MINUTE, "min"];
  const rest = Math.floor((left % LENGTHS[unit]) / smaller);
  return words.left(
    span(lang, count, unit) + (rest > 0 ? `${words.and}${rest} ${symbol}` : ""),
    count === 1 && rest === 0,
  );
}

/** "3 Jan", in UTC. */
export function dayInWords(lang: Language, time: number): string {
  const months =
    lang === "es"
      ? "ene feb mar abr may jun jul ago sep oct nov dic"
      : "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec";
  const date = new Date(time);
  return `${date.getUTCDate()} ${months.split(" ")[date.getUTCMonth()]}`;
}

/** The same, with the year if it isn't this one. */
export function dateInWords(lang: Language, time: number, now: number): string {
  const year = new Date(time).getUTCFullYear();
  return dayInWords(lang, time) + (year === new Date(now).getUTCFullYear() ? "" : ` ${year}`);
}

/** "3 Jan, 14:05 UTC", for a mail, which may be read long after it was written. */
export function timeInWords(lang: Language, time: number): string {
  return `${dayInWords(lang, time)}, ${new Date(time).toISOString().slice(11, 16)} UTC`;
}
