// Every page works without this script. It swaps boards in place, listens for the opponent's move,
// and adds the buttons that only a script can serve.

import { allowDragging } from "./drag.ts";
import { keepFocus } from "./focus.ts";
import { listenForKeys } from "./keys.ts";
import { swapInPlace } from "./live.ts";
import { previewMoves } from "./preview.ts";
import { resumePage } from "./reload.ts";
import { fillSlots } from "./slots.ts";
import { followMatch } from "./socket.ts";

resumePage();
swapInPlace();
previewMoves();
keepFocus();
allowDragging();
listenForKeys();
followMatch();
fillSlots();
document.addEventListener("htmx:after:swap", fillSlots);

// A second tap while the first is on its way would start a second match.
const DOUBLE_TAP = 1000;
const sentAt = new WeakMap<EventTarget, number>();
document.addEventListener("submit", (event) => {
  if (event.defaultPrevented || !event.target) return;
  if (event.timeStamp - (sentAt.get(event.target) ?? -DOUBLE_TAP) < DOUBLE_TAP) event.preventDefault();
  else sentAt.set(event.target, event.timeStamp);
});
