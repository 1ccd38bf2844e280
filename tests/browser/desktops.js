// Firefox and WebKit, each on an X display of its own. Keys, the mouse and the clipboard are the display's.
// The browser's driver only loads the page and looks at it.

import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";

import { PATIENCE_MS, waitFor } from "./support.js";

const SCREEN = [900, 700];
const TIMEOUTS = { script: PATIENCE_MS, pageLoad: PATIENCE_MS };

/** A port that hangs up on every caller. */
async function deadEnd() {
  const server = createServer((socket) => socket.destroy()).listen(0, "127.0.0.1");
  await once(server, "listening");
  return Object.assign(server.unref(), { port: server.address().port });
}

async function freePort() {
  const server = await deadEnd();
  await once(server.close(), "close");
  return server.port;
}

/** A display with a window manager and an empty home folder. All that it starts ends with the test. */
async function desktop(t) {
  const home = mkdtempSync(join(tmpdir(), "vivarium-"));
  const env = { PATH: process.env.PATH, HOME: home, XDG_RUNTIME_DIR: home, LANG: "C.UTF-8", NO_AT_BRIDGE: "1", DBUS_SESSION_BUS_ADDRESS: "disabled:" };
  const stops = [];
  const stopAll = async () => {
    for (const stop of stops.splice(0)) await stop();
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  };
  t.after(stopAll);
  // Ctrl+C would not reach them, each in a group of its own.
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => stopAll().finally(() => process.exit(1)));
  async function start(command, args, stdio = "ignore") {
    const child = spawn(command, args, { env, stdio, detached: true });
    await once(child, "spawn");
    const exit = once(child, "exit");
    // The whole group, because a browser is many processes.
    stops.unshift(() => child.exitCode === null && child.signalCode === null && process.kill(-child.pid) && exit);
    return child;
  }
  const run = async (command, ...args) => (await promisify(execFile)(command, args.map(String), { env, encoding: "buffer", timeout: PATIENCE_MS })).stdout;

  const server = await start("Xvfb", ["-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen", "0", `${SCREEN.join("x")}x24`], ["ignore", "pipe", "ignore"]);
  env.DISPLAY = `:${String(await once(server.stdout, "data")).trim()}`;
  await start("openbox", []);
  await waitFor("the window manager", () => run("xdotool", "get_num_desktops").catch(() => false));

  const xdotool = (...args) => run("xdotool", ...args);
  const user = {
    middle: SCREEN.map((side) => side / 2),
    command: "Control",
    press: (key) => xdotool("key", key.replace("Control", "ctrl").replace("Enter", "Return").replace("Backspace", "BackSpace")),
    type: (text) => xdotool("type", text),
    stroke: (from, to) => xdotool("mousemove", ...from, "mousedown", 1, "mousemove", ...to, "mouseup", 1),
    clipboard: () => run("xclip", "-selection", "clipboard", "-o").then(String, () => ""),
    picture: ({ x, y, width, height }) => run("import", "-window", "root", "-crop", `${width}x${height}+${x}+${y}`, "png:-"),
  };
  return { home, start, user };
}

const script = (look, argument) => ({ script: `return (${look})(arguments[0])`, args: [argument ?? null] });

/** Firefox's own protocol has WebDriver's commands, each as JSON after its length. */
async function marionette(port) {
  const socket = await waitFor("Firefox", () => {
    const attempt = connect(port, "127.0.0.1");
    return once(attempt, "connect").then(() => attempt, () => false);
  });
  const chunks = socket.unref()[Symbol.asyncIterator]();
  let unread = Buffer.alloc(0);
  async function receive() {
    const start = unread.indexOf(":") + 1;
    const end = start + Number.parseInt(unread.subarray(0, start));
    if (end <= unread.length) {
      const message = JSON.parse(unread.subarray(start, end));
      unread = unread.subarray(end);
      return message;
    }
    const { value, done } = await chunks.next();
    if (done) throw new Error("Firefox has gone");
    unread = Buffer.concat([unread, value]);
    return receive();
  }
  await receive();
  return async (command, parameters = {}) => {
    const text = JSON.stringify([0, 0, `WebDriver:${command}`, parameters]);
    socket.write(`${Buffer.byteLength(text)}:${text}`);
    const [, , error, result] = await receive();
    if (error) throw new Error(`${command}: ${error.message}`);
    return result?.value;
  };
}

export async function firefox(t) {
  const { home, start, user } = await desktop(t);
  const [port, proxy] = [await freePort(), await deadEnd()];
  const preferences = {
    "marionette.port": port,
    "webgl.force-enabled": true,
    // Firefox calls home at the start. Only this machine's own addresses bypass the proxy.
    "network.proxy.type": 1,
    "network.proxy.socks": "127.0.0.1",
    "network.proxy.socks_port": proxy.port,
    "network.proxy.allow_bypass": false,
    "network.proxy.failover_direct": false,
    "network.dns.disabled": true,
  };
  const lines = Object.entries(preferences).map(([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});\n`);
  writeFileSync(join(home, "user.js"), lines.join(""));
  await start(process.env.FIREFOX ?? "firefox-esr", ["--marionette", "--no-remote", "--profile", home]);
  const send = await marionette(port);
  await send("NewSession", { timeouts: TIMEOUTS });
  await send("MaximizeWindow");
  return {
    ...user,
    goto: (url) => send("Navigate", { url }),
    reload: () => send("Refresh"),
    evaluate: (look, argument) => send("ExecuteScript", script(look, argument)),
  };
}

export async function webKit(t) {
  const { start, user } = await desktop(t);
  const port = await freePort();
  await start("WebKitWebDriver", [`--port=${port}`]);
  const driver = `http://127.0.0.1:${port}`;
  await waitFor("WebKit's driver", () => fetch(`${driver}/status`).catch(() => false));
  async function post(path, parameters = {}) {
    const response = await fetch(`${driver}/session${path}`, { method: "POST", body: JSON.stringify(parameters) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  }
  const { sessionId } = await post("", { capabilities: { alwaysMatch: { timeouts: TIMEOUTS } } });
  await post(`/${sessionId}/window/maximize`);
  return {
    ...user,
    goto: (url) => post(`/${sessionId}/url`, { url }),
    reload: () => post(`/${sessionId}/refresh`),
    evaluate: (look, argument) => post(`/${sessionId}/execute/sync`, script(look, argument)),
  };
}
