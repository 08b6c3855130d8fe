import { execFile } from "node:child_process";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { temporaryFolder } from "../support/server.ts";

const ENTER = "^J";
const CLEAR_LINE = "^U";

/** What to do on a page: press the control whose words match, or type into the field after those words. */
export type Step = RegExp | { readonly field: RegExp; readonly text: string };

/** One person's lynx. Every visit is a run of the real program, driven by its keys. */
export class Lynx {
  readonly #program: string;
  readonly #folder = temporaryFolder();

  constructor(program: string, cookies: boolean) {
    this.#program = program;
    const settings = {
      SET_COOKIES: cookies,
      ACCEPT_ALL_COOKIES: cookies,
      PERSISTENT_COOKIES: cookies,
      COOKIE_FILE: join(this.#folder, "cookies"),
      COOKIE_SAVE_FILE: join(this.#folder, "cookies"),
      CHARACTER_SET: "utf-8",
      DEFAULT_KEYPAD_MODE: "LINKS_AND_FIELDS_ARE_NUMBERED",
    };
    const lines = Object.entries(settings).map(([name, value]) => `${name}:${value}\n`);
    writeFileSync(join(this.#folder, "lynx.cfg"), lines.join(""));
  }

  /** The page as lynx shows it, with a number before each control. */
  read(url: string): Promise<string> {
    return this.#run("-dump", url);
  }

  /** Opens a page, takes the steps, and returns the page that they lead to. */
  async act(url: string, ...steps: readonly Step[]): Promise<string> {
    const page = await this.read(url);
    const goTo = (control: RegExp): string[] => {
      const number = control.exec(page)?.[1];
      if (!number) throw new Error(`No control matches ${control} in:\n${page}`);
      return [...number, "g", ENTER];
    };
    const saved = join(this.#folder, "page");
    const keys = [
      ...steps.flatMap((step) =>
        step instanceof RegExp ? [...goTo(step), ENTER] : [...goTo(step.field), ...step.text, "^I"],
      ),
      // Print to a file, and quit.
      ...["p", ENTER, CLEAR_LINE, ..."page", ENTER, "Q"],
    ];
    rmSync(saved, { force: true });
    writeFileSync(join(this.#folder, "keys"), keys.map((key) => `key ${key}\n`).join(""));
    await this.#run("-cmd_script=keys", url);
    return readFileSync(saved, "utf8");
  }

  async #run(...args: readonly string[]): Promise<string> {
    const { stdout } = await promisify(execFile)(this.#program, ["-cfg=lynx.cfg", "-nopause", ...args], {
      cwd: this.#folder,
      env: { HOME: this.#folder, PATH: process.env.PATH, TERM: "vt100", LANG: "C.UTF-8" },
      timeout: 30_000,
    });
    return stdout;
  }
}
