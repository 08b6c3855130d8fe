import { offerPush } from "./push.ts";

/** Makes the buttons that ui/share.tsx leaves room for. */
export function fillSlots(): void {
  for (const slot of document.querySelectorAll<HTMLElement>("span[data-label]:empty")) {
    const { dataset } = slot;
    if (dataset.share !== undefined && !navigator.share) continue;
    if (dataset.once && !("PushManager" in window)) continue;
    const button = slot.appendChild(document.createElement("button"));
    button.type = "button";
    button.textContent = dataset.label ?? "";
    if (dataset.push !== undefined) void offerPush(slot, button);
    else if (dataset.copy) button.addEventListener("click", () => copy(slot, button));
  }
}

/** Where the system has a share sheet, it takes the place of the links that stand in for one. */
export function useShareSheet(): void {
  document.addEventListener("click", (event) => {
    const control = (event.target as Element).closest<HTMLElement>("[data-share]");
    if (!control || !navigator.share) return;
    event.preventDefault();
    const { share: url = "", text = "" } = control.dataset;
    // Closing the sheet is a rejection too, and needs no answer.
    navigator.share({ url, text }).catch(() => undefined);
  });
}

async function copy({ dataset }: HTMLElement, button: HTMLElement): Promise<void> {
  const text = dataset.copy ?? "";
  const copied = await navigator.clipboard?.writeText(text).then(
    () => true,
    () => false,
  );
  if (!copied && !copyBySelecting(text, button)) return;
  button.textContent = dataset.done ?? "";
  setTimeout(() => {
    button.textContent = dataset.label ?? "";
  }, 2000);
}

/** Over plain HTTP, as on a LAN, there is no clipboard API. */
function copyBySelecting(text: string, button: HTMLElement): boolean {
  const field = document.createElement("textarea");
  field.className = "unseen";
  field.value = text;
  button.after(field);
  field.select();
  const copied = document.execCommand("copy");
  field.remove();
  button.focus();
  return copied;
}
