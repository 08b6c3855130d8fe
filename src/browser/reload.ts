/** What outlives a reload. It rests in the history entry, which works even where storage is blocked. */
interface Kept {
  /** The text in each field, by its id. */
  readonly typed?: readonly (readonly [string, string])[];
  /** The changes of build that this page has already reloaded for. */
  readonly tried?: readonly string[];
}

type Field = HTMLInputElement | HTMLTextAreaElement;

let reloading = false;

function kept(): Kept {
  return history.state ?? {};
}

function reload(url?: string, tried: Kept["tried"] = kept().tried): void {
  reloading = true;
  const save = (): void => {
    const typed = [...document.querySelectorAll<Field>('input[type="text"][id], textarea[id]')]
      .filter((field) => field.value !== field.defaultValue)
      .map(({ id, value }) => [id, value]);
    history.replaceState({ typed, tried }, "", url);
  };
  save();
  // On a slow network, typing goes on until the new page comes.
  addEventListener("input", save);
  location.reload();
}

/**
 * Reloads the page, at `url` if there is one, when HTML comes from another build, and says whether it
 * does. If a reload has already failed to bring that build, a page that looks odd beats one that loops.
 */
export function reloadForBuild(build: string | undefined, url?: string): boolean {
  const own = document.documentElement.dataset.build;
  const change = `${own} ${build}`;
  const { tried = [] } = kept();
  if (!reloading && build !== own && !tried.includes(change)) reload(url, [...tried, change]);
  return reloading;
}

/** Puts back what was typed before a reload, and reloads a list that Back has brought out of date. */
export function resumePage(): void {
  const { typed, tried } = kept();
  for (const [id, value] of typed ?? []) {
    const field = document.getElementById(id) as Field | null;
    if (field) field.value = value;
  }
  if (typed) history.replaceState({ tried }, "");

  addEventListener("pageshow", ({ persisted }) => {
    if (persisted && document.querySelector("[data-volatile]")) reload();
  });
}
