/** Tells the server how far behind UTC this device's clock will be when a holiday's last day ends. */
export function sendOffset(): void {
  // The server offers any day that has yet to end somewhere. Sweden writes a date as the field does.
  document.addEventListener("focusin", ({ target }) => {
    if (target instanceof HTMLInputElement && target.name === "until")
      target.min = new Date().toLocaleDateString("sv");
  });
  document.addEventListener("formdata", ({ formData }) => {
    const day = formData.get("until");
    if (day) formData.set("offset", String(new Date(`${day}T23:59`).getTimezoneOffset()));
  });
}
