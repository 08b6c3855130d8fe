/** A tap wobbles by less than this many pixels. */
const SLACK = 6;

/** Dragging a piece is two taps in one: it picks the piece, and presses the square where it is let go. */
export function allowDragging(): void {
  document.addEventListener("pointerdown", (down) => {
    const piece = (down.target as Element).closest<HTMLElement>("label[data-piece], .held");
    if (!piece || !down.isPrimary || down.button !== 0) return;
    const radio = piece.querySelector("input");
    if (radio) radio.checked = true;

    const listening = new AbortController();
    const letGo = (): void => {
      listening.abort();
      piece.classList.remove("dragged");
      piece.style.translate = "";
    };
    const listen = (
      type: "pointermove" | "pointerup" | "pointercancel",
      act: (event: PointerEvent) => void,
    ): void =>
      document.addEventListener(type, (event) => event.pointerId === down.pointerId && act(event), {
        signal: listening.signal,
      });

    listen("pointermove", ({ pageX, pageY }) => {
      const [x, y] = [pageX - down.pageX, pageY - down.pageY];
      if (Math.hypot(x, y) < SLACK && !piece.matches(".dragged")) return;
      piece.classList.add("dragged");
      piece.style.translate = `${x}px ${y}px`;
    });
    listen("pointerup", ({ clientX, clientY }) => {
      const landing = document.elementsFromPoint(clientX, clientY).find((under) => under.matches(".land"));
      if (landing instanceof HTMLElement && piece.closest("table")?.contains(landing)) landing.click();
      letGo();
    });
    listen("pointercancel", letGo);
    document.addEventListener("keydown", ({ key }) => key === "Escape" && letGo(), {
      signal: listening.signal,
    });
  });
}
