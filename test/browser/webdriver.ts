// WebKit and Firefox, as the system installs them. Playwright drives only its own builds of those two.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { globSync, mkdirSync, writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { Builder, type WebDriver } from "selenium-webdriver";
import { temporaryFolder } from "../support/server.ts";
import { findProgram } from "./programs.ts";

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Session {
  readonly driver: WebDriver;
  close(): Promise<void>;
}

/** Opens a browser with a new profile and a page of that size. */
export type Launch = (size: Size) => Promise<Session>;

/** Lets the toolbar shrink, which otherwise keeps the window 447 px wide. */
const NARROW_TOOLBAR = "button, entry { min-width: 0; padding: 0; margin: 0 }";

export function findWebKit(): Launch | undefined {
  const advice = "Install webkit2gtk-driver, xvfb and xauth.";
  const webDriver = findProgram(["WebKitWebDriver"], advice);
  const xvfb = webDriver && findProgram(["xvfb-run"], advice);
  const installed = globSync("/usr/{lib/*,libexec}/webkit2gtk-4.1/MiniBrowser");
  const binary = xvfb && findProgram(["MiniBrowser", ...installed], advice);
  if (!webDriver || !xvfb || !binary) return undefined;

  return (size) => {
    const home = temporaryFolder();
    mkdirSync(join(home, ".config/gtk-3.0"), { recursive: true });
    writeFileSync(join(home, ".config/gtk-3.0/gtk.css"), NARROW_TOOLBAR);
    // The window has the focus only while it covers the pointer, which is at the screen's centre.
    const screen = `-screen 0 ${size.width + 100}x${size.height + 200}x24 -nolisten tcp`;
    return startSession({
      home,
      command: (port) => [xvfb, "-a", "-s", screen, webDriver, "--host=127.0.0.1", `--port=${port}`],
      capabilities: {
        browserName: "MiniBrowser",
        "webkitgtk:browserOptions": { binary, args: ["--automation"] },
      },
      async resize(driver) {
        const toolbar = await driver.executeScript<number>("return outerHeight - innerHeight");
        await driver
          .manage()
          .window()
          .setRect({ x: 0, y: 0, width: size.width, height: size.height + toolbar });
      },
    });
  };
}

/** Geckodriver's own preferences already stop the rest of Firefox's calls home. */
const OFFLINE_FIREFOX = {
  "app.update.enabled": false,
  "browser.safebrowsing.malware.enabled": false,
  "browser.safebrowsing.phishing.enabled": false,
  "dom.push.connection.enabled": false,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "network.dns.disabled": true,
  "services.settings.server": "data:,#remote-settings-dummy/v1",
  "toolkit.telemetry.enabled": false,
};

export function findFirefox(): Launch | undefined {
  const advice = "Install Firefox and geckodriver.";
  const binary = findProgram(["firefox", "firefox-esr"], advice);
  const geckodriver = binary && findProgram(["geckodriver"], advice);
  if (!binary || !geckodriver) return undefined;

  return (viewport) =>
    startSession({
      home: temporaryFolder(),
      command: (port) => [geckodriver, "--host=127.0.0.1", `--port=${port}`, "--websocket-port=0"],
      capabilities: {
        browserName: "firefox",
        webSocketUrl: true,
        "moz:firefoxOptions": { binary, args: ["-headless"], prefs: OFFLINE_FIREFOX },
      },
      // A window can't be as narrow as a phone, but BiDi can make its page so.
      async resize(driver) {
        const params = { context: await driver.getWindowHandle(), viewport };
        await (await driver.getBidi()).send({ method: "browsingContext.setViewport", params });
      },
    });
}

interface SessionOptions {
  readonly home: string;
  readonly capabilities: object;
  command(port: number): readonly string[];
  resize(driver: WebDriver): Promise<void>;
}

async function startSession({ home, command, capabilities, resize }: SessionOptions): Promise<Session> {
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  // The shell ends its own process group when its pipe closes, which also happens if the test is killed.
  const group = spawn("sh", ["-c", '"$@" & read _; kill 0', "webdriver", ...command(port)], {
    env: {
      HOME: home,
      TMPDIR: home,
      PATH: process.env.PATH,
      LANG: "C.UTF-8",
      MOZ_REMOTE_SETTINGS_DEVTOOLS: "1",
    },
    stdio: ["pipe", "ignore", "pipe"],
    detached: true,
  });
  let output = "";
  group.stderr.setEncoding("utf8").on("data", (text) => {
    output += text;
  });
  try {
    await answers(`${url}/status`);
    const driver = await new Builder()
      .disableEnvironmentOverrides()
      .usingServer(url)
      .withCapabilities(capabilities)
      .build();
    await resize(driver);
    return { driver, close: () => driver.quit().finally(() => group.stdin.end()) };
  } catch (cause) {
    group.stdin.end();
    throw new Error(`The browser didn't start: ${output}`, { cause });
  }
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

async function answers(url: string): Promise<void> {
  for (let tries = 0; tries < 300; tries++) {
    if (await fetch(url).catch(() => null)) return;
    await setTimeout(100);
  }
  throw new Error(`${url} doesn't answer`);
}
