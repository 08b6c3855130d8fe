/** What a match's panels need beyond opening and closing, which they do by themselves. */
export function managePanels(): void {
  const close = (keep?: Element): void => {
    for (const panel of document.querySelectorAll<HTMLDetailsElement>('[name="panel"][open]')) {
      if (keep && panel.contains(keep)) continue;
      if (panel.contains(document.activeElement)) panel.querySelector("summary")?.focus();
      panel.open = false;
    }
  };
  document.addEventListener("keydown", ({ key }) => key === "Escape" && close());
  document.addEventListener("click", (event) => {
    const target = event.target as Element;
    // Stepping through a game leaves its list of moves open.
    if (target.isConnected && !target.closest(".step")) close(target);
    const panels = target.closest<HTMLElement>("[data-opens]")?.dataset.opens?.split(" ") ?? [];
    for (const id of panels) {
      event.preventDefault();
      document.getElementById(id)?.setAttribute("open", "");
    }
    if (panels[0] === "chat") document.getElementById("message")?.focus();
  });
}

/** Tells the match when its unread messages have come into sight. */
export function reportReading(): void {
  const observer = new IntersectionObserver((entries) => {
    for (const { isIntersecting, target } of entries) {
      const address = target.getAttribute("data-read");
      if (!isIntersecting || !address || document.hidden) continue;
      navigator.sendBeacon(address);
      target.removeAttribute("data-read");
      for (const mark of document.querySelectorAll(".unread, #latest a")) mark.remove();
    }
  });
  const watch = (): void => {
    observer.disconnect();
    for (const list of document.querySelectorAll("[data-read]")) observer.observe(list);
  };
  watch();
  for (const name of ["htmx:after:swap", "visibilitychange"]) document.addEventListener(name, watch);
}
