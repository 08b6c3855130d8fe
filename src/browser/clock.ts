import { timeLeft } from "../ui/time.ts";

/** Runs the page's clocks down. A device's own time can be wrong, so only the time that passes on it is used. */
export function runClocks(): void {
  const lang = document.documentElement.lang === "es" ? "es" : "en";
  const ends = new Map<string, number>();
  const tick = (): void => {
    for (const clock of document.querySelectorAll<HTMLTimeElement>("time[data-left]")) {
      const told = `${clock.dateTime} ${clock.dataset.left}`;
      const end = ends.get(told) ?? Date.now() + Number(clock.dataset.left);
      ends.set(told, end);
      const text = timeLeft(lang, end - Date.now());
      if (clock.textContent !== text) clock.textContent = text;
    }
  };
  tick();
  setInterval(tick, 1000);
  document.addEventListener("htmx:after:swap", tick);
}
