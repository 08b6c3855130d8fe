import type { Codes } from "../../platform/faults.ts";
import type { StudyRefusal } from "./domain/commands.ts";

export type StudyFault = StudyRefusal;

declare module "../../platform/faults.ts" {
  interface Faults {
    study: StudyFault;
  }
}

export const CODES: Codes<StudyFault> = {
  no_such_study: "not_found",
  no_such_study_game: "not_found",
  no_such_study_link: "not_found",
  not_your_study: "not_your_seat",
  study_full: "limit_reached",
  study_day_full: "limit_reached",
  study_site_full: "limit_reached",
  too_many_studies: "limit_reached",
};
