// Every page works without this script. It swaps boards in place, listens for the opponent's move,
// and adds the buttons that only a script can serve.

import { runClocks } from "./clock.ts";
import { allowDragging } from "./drag.ts";
import { keepFocus } from "./focus.ts";
import { guardAfterPresses } from "./guard.ts";
import { sendOffset } from "./holiday.ts";
import { listenForKeys } from "./keys.ts";
import { swapInPlace } from "./live.ts";
import { managePanels, reportReading } from "./panels.ts";
import { previewMoves } from "./preview.ts";
import { mendPush } from "./push.ts";
import { resumePage } from "./reload.ts";
import { fillSlots, useShareSheet } from "./slots.ts";
import { followLive, followOnward } from "./socket.ts";

resumePage();
swapInPlace();
previewMoves();
keepFocus();
guardAfterPresses();
allowDragging();
listenForKeys();
followLive();
followOnward();
runClocks();
managePanels();
reportReading();
useShareSheet();
sendOffset();
mendPush();
fillSlots();
document.addEventListener("htmx:after:swap", fillSlots);
