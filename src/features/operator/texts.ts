import { textsOf } from "../../ui/viewer.ts";
import * as en from "./en.ts";
import * as es from "./es.ts";

export const { TEXTS, useViewer } = textsOf({ en, es });
