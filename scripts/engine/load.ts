// Importing this loads the engine's data in Node. The Worker has src/platform/engine.ts.

import { installEngine } from "../../src/checkers/engine/install.ts";
import { readData } from "./files.ts";

installEngine({ weights: readData("weights"), endgames: readData("endgames") });
