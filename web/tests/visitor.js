// A plain host on loopback, and someone who visits it in Chromium with a mouse or with fingers.

import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, readFile, rm } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";

import { chromium } from "playwright-core";

export const SITE = process.env.PARLOR_SITE ?? join(import.meta.dirname, "../../target/www");
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

const PATH = "/some/where/";
/** Only a failing test waits this long. */
const PATIENCE_MS = 180_000;
/** @type {Record<string, string>} */
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };
const executablePath = process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
const args = ["--enable-unsafe-swiftshader", "--disable-quic"];

export class Host {
  folder = SITE;
  /** Each path that was asked for, with the bytes sent. @type {[string, number][]} */
  log = [];
  /** Whether a path is answered. @type {(path: string) => boolean} */
  answers = () => true;
  url = "";

  server = createServer(async (request, response) => {
    const path = new URL(request.url ?? "", this.url).pathname.slice(PATH.length) || "index.html";
    if (!this.answers(path)) return void request.socket.destroy();
    const body = await readFile(join(this.folder, path)).catch(() => undefined);
    this.log.push([path, body?.length ?? 0]);
    response.writeHead(body ? 200 : 404, { "Content-Type": TYPES[extname(path)] ?? "application/octet-stream" });
    response.end(body);
  });

  async start() {
    await once(this.server.listen(0, "127.0.0.1"), "listening");
    const address = /** @type {import("node:net").AddressInfo} */ (this.server.address());
    this.url = `http://127.0.0.1:${address.port}${PATH}`;
    return this;
  }
}

/** A browser with a profile of its own, which lasts through a restart. */
export class Visitor {
  /** @type {import("playwright-core").BrowserContext | undefined} */
  context;
  /** What the pages threw, and what they asked of other hosts. @type {string[]} */
  faults = [];

  /** @param {Host} host @param {string} profile @param {object} device */
  constructor(host, profile, device) {
    this.host = host;
    this.profile = profile;
    this.device = { viewport: { width: 900, height: 640 }, ...device };
  }

  /** Everything is closed and removed when `test` ends. @param {Pick<import("node:test").TestContext, "after">} test */
  static async arrive(test, device = {}) {
    const visitor = new Visitor(await new Host().start(), await mkdtemp(join(tmpdir(), "parlor-")), device);
    test.after(async () => {
      await visitor.quit();
      visitor.host.server.close().closeAllConnections();
      await rm(visitor.profile, { recursive: true, maxRetries: 5 });
      if (visitor.faults.length > 0) throw new Error(visitor.faults.join("\n"));
    });
    return visitor;
  }

  /** What is opened next is in a private window, which does without the profile. */
  async goPrivate() {
    this.context = await (await chromium.launch({ executablePath, args })).newContext(this.device);
  }

  async quit() {
    const browser = this.context?.browser();
    await this.context?.close();
    await browser?.close();
    this.context = undefined;
  }

  /** @param {string} ending What follows the site's URL. */
  async open(ending = "") {
    this.context ??= await chromium.launchPersistentContext(this.profile, { executablePath, args, ...this.device });
    const page = await this.context.newPage();
    page.setDefaultTimeout(PATIENCE_MS);
    page.on("pageerror", (error) => this.faults.push(error.stack ?? error.message));
    page.on("request", (request) => {
      if (!request.url().includes(new URL(this.host.url).origin)) this.faults.push(request.url());
    });
    await page.goto(this.host.url + ending);
    return new Tab(page, "hasTouch" in this.device);
  }
}

/** Finds things as a screen reader does, and presses where they are drawn. */
export class Tab {
  /** @param {import("playwright-core").Page} page @param {boolean} byTouch */
  constructor(page, byTouch) {
    this.page = page;
    this.byTouch = byTouch;
  }

  /** Waits until `words` are shown, and gives all that is said with them. @param {string | RegExp} words */
  async sees(words) {
    const shown = this.page.locator("#mirror > *, #cover:visible, #fetching:visible").filter({ hasText: words });
    return (await shown.first().textContent()) ?? "";
  }

  /** The middle of a button. @param {string | RegExp} name */
  async find(name) {
    const button = this.page.getByRole("button", { name, exact: true, disabled: false }).first();
    const box = await button.boundingBox();
    if (!box) throw new Error(`${name} is nowhere`);
    return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  }

  /** @param {(string | RegExp)[]} names */
  async press(...names) {
    for (const name of names) {
      const { x, y } = await this.find(name);
      await (this.byTouch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
      await this.page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));
    }
  }

  /** Presses cells of a board by their names. @param {string[]} cells */
  async touch(...cells) {
    await this.press(...cells.map((cell) => new RegExp(`^${cell}\\b`)));
  }

  /** Places a mark on each cell, and waits until that is shown. @param {string[]} cells */
  async playOn(...cells) {
    for (const cell of cells) {
      await this.touch(cell);
      await this.sees(new RegExp(`^Move \\d+: ${cell}$`));
    }
  }

  /** Whether a button is there just now. @param {string} name */
  async has(name) {
    return (await this.page.getByRole("button", { name, exact: true }).count()) > 0;
  }

  /** Waits until the site is kept for use without a network. */
  async isKept() {
    await this.page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
  }
}
