// The green board is the federation's set, whose second side is White. Every text that names a side follows the page's set.

let white = false;

/** Whether the page that is being drawn has White where ours has Black. Outside a page, as in a mail, it has not. */
export function isWhite(): boolean {
  return white;
}

export function useWhite(used: boolean): void {
  white = used;
}
