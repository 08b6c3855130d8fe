/** Tells the server how far behind UTC this device's clock will be when a holiday's last day ends. */
export function sendOffset(): void {
  document.addEventListener("formdata", ({ formData }) => {
    const day = formData.get("until");
    if (day) formData.set("offset", String(new Date(`${day}T23:59`).getTimezoneOffset()));
  });
}
