/** Arrow keys step through a game, Enter on a piece goes to where it can land, and Escape puts it back. */
export function listenForKeys(): void {
  // WebKit drops `:focus-visible` when an arrow key moves between radios, so the stylesheet is told.
  const { classList } = document.documentElement;
  document.addEventListener("pointerdown", () => classList.remove("keyboard"));

  document.addEventListener("keydown", (event) => {
    classList.add("keyboard");
    const { target, key } = event;
    if (!(target instanceof HTMLElement) || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey)
      return;
    if (key === "Escape") putBack(target.closest(".board") ?? document);
    else if (target instanceof HTMLInputElement && target.matches('.board [type="radio"]')) {
      if (key !== "Enter") return;
      event.preventDefault();
      target.checked = true;
      target.form?.querySelector<HTMLElement>(`.land.f${target.value}`)?.focus();
    } else if (key.startsWith("Arrow") && !target.matches("input, select, textarea, .land")) {
      const step = document.querySelector<HTMLElement>(`[data-key="${key}"]`);
      if (!step) return;
      event.preventDefault();
      // A key that is held down must stop stepping when it is let go.
      if (!event.repeat || !step.matches(".htmx-request")) step.click();
    }
  });
}

function putBack(scope: ParentNode): void {
  for (const radio of scope.querySelectorAll<HTMLInputElement>("[data-piece] :checked")) {
    // The square that has the focus is about to be hidden.
    if (document.activeElement?.matches(".land")) radio.focus();
    radio.checked = false;
  }
  scope.querySelector<HTMLElement>('[data-key="Escape"]')?.click();
}
