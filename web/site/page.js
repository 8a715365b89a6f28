// The page: fetches the program, starts the flow in a worker, and joins it to the canvas.

import { cover, element, showFetching } from "./elements.js";
import { Mirror } from "./mirror.js";
import init, { Page, say, speak } from "./parlor.js";
import { fetchProgram } from "./program.js";
import { hurry } from "./stop-signal.js";
import { Tabs } from "./tabs.js";
import { History } from "./trail.js";

/** @typedef {Session["surroundings"]} Surroundings */

/** A file is held in memory twice over, and a worker has two gigabytes or less. */
const LARGEST_FILE_MB = 300;
/** After a reload, the tab's former self lets go well within this. */
const TURN_PATIENCE_MS = 700;

const site = new URL("..", import.meta.url).href;
const language = new URLSearchParams(location.search).get("lang") ?? "";
const canvas = element("#canvas", HTMLCanvasElement);
const picker = element("#picker", HTMLInputElement);

/** @param {string} key @param {Record<string, string>} values */
function words(key, values = {}) {
  return say(key, JSON.stringify(values));
}

const DOWNLOAD_MS = 600_000;

/** @param {File} file */
function offerDownload(file) {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: file.name });
  link.click();
  // No event says when the browser has read it.
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_MS);
}

/** The flow, and all that joins it to this page. */
class Session {
  worker = new Worker(new URL("flow.js", import.meta.url), { type: "module" });
  history = new History((command) => this.send(command));
  mirror = new Mirror(
    (id) => this.page?.press(id),
    (command) => this.send(command),
  );
  /** @type {Page | undefined} */
  page;
  /** @type {AudioContext | undefined} */
  audio;
  /** @type {import("./stop-signal.js").Signal | null} */
  transfer = null;
  update = "";
  /** The orders that the flow has yet to obey, and who waits for that. */
  unanswered = 0;
  onAnswered = () => {};
  hasEnded = false;
  /** So much is said of the first failure only, since others follow from it. */
  stop = (/** @type {string} */ message) => {
    if (this.end()) cover.say(message, this.againLabel, () => location.reload());
  };
  againLabel = words("browser-start-again");

  surroundings = {
    send: (/** @type {string} */ command) => this.sendWritten(command),
    askForView: () => this.unanswered || this.order({}),
    play: this.play.bind(this),
    setTitle: (/** @type {string} */ title) => (document.title = title),
    hasTouchScreen: () => matchMedia("(pointer: coarse)").matches,
    mirror: (/** @type {string} */ parts) => this.mirror.show(JSON.parse(parts)),
  };

  /** @param {WebAssembly.Module} program @param {Uint8Array} font */
  constructor(program, font) {
    this.font = font;
    this.worker.onmessage = ({ data }) => this.hear(data);
    this.worker.onerror = (event) => this.hear({ panic: event.message ?? "flow.js" });
    this.worker.postMessage({ program, site, language });
  }

  /** @param {import("./flow.js").Order} order */
  order(order) {
    this.unanswered++;
    this.worker.postMessage(order, order.file ? [order.file.bytes] : []);
  }

  /** @param {unknown} command */
  send(command) {
    this.sendWritten(JSON.stringify(command));
  }

  /** @param {string} command */
  sendWritten(command) {
    const stops = /^\{"(Choose|Unwind|Do":"Back|Key":\["(Enter|Escape)","Press)/.test(command);
    // The flow reads nothing during a transfer, and would take this for the screen after it.
    if (this.transfer && stops) hurry(this.transfer);
    else this.order({ command });
  }

  /** @param {import("./flow.js").News} news */
  hear(news) {
    if ("update" in news) this.show(news.update);
    else if ("obeyed" in news) this.settle(1);
    else if ("transfer" in news) this.transfer = news.transfer;
    else if ("copied" in news) navigator.clipboard?.writeText(news.copied);
    else if ("pickFile" in news) picker.click();
    else if ("download" in news) offerDownload(news.download);
    else if ("panic" in news) this.stop(words("browser-stopped", { cause: news.panic }));
    else if (news.fetching === "failed") showFetching(words("browser-cannot-fetch"), 0);
    else showFetching(news.fetching === null ? null : words("browser-fetching"), news.fetching ?? 0);
  }

  /** @param {string} update */
  show(update) {
    const isFirst = !this.update;
    this.update = update;
    this.page?.show(update);
    if (isFirst) this.open().catch((cause) => this.stop(words("browser-no-drawing", { cause: String(cause) })));
    this.settle(0);
  }

  /** What mirrors the flow may follow it only once it has caught up. @param {number} answers */
  settle(answers) {
    if ((this.unanswered -= answers) > 0) return;
    const { view, trail, language } = JSON.parse(this.update);
    document.documentElement.lang = language;
    document.documentElement.style.colorScheme = view.look.theme === "auto" ? "" : view.look.theme;
    this.mirror.setLine(view.entry);
    this.history.follow(trail);
    this.onAnswered();
  }

  async open() {
    this.history.arrive();
    // The first request settles what the context is. The window smooths its own edges, and is opaque.
    canvas.getContext("webgl2", { antialias: false, alpha: false, depth: false });
    this.page = await Page.open(canvas, this.surroundings, this.font, this.update);
    this.page.show(this.update);
    if (!this.hasEnded) cover.lift();
    canvas.focus();
    this.listen();
    // Only now, so that the menu does not wait for what it does not need.
    navigator.serviceWorker?.register(new URL("service-worker.js", site)).catch(() => {});
  }

  listen() {
    picker.onchange = () => this.takeFile(picker.files?.[0]).finally(() => (picker.value = ""));
    addEventListener("drop", (event) => this.takeFile(event.dataTransfer?.files[0]), true);
    addEventListener("paste", (event) => this.takeFile(event.clipboardData?.files[0]), true);
    addEventListener("visibilitychange", () => document.hidden && this.send({ Interrupt: "FocusLost" }));
    // Alt with a letter is a shortcut here, and not for the browser's menus.
    canvas.addEventListener("keydown", (event) => event.altKey && /^Key/.test(event.code) && event.preventDefault());
    // The canvas would take a finger for two presses: one as a pointer, and one as a touch.
    for (const kind of /** @type {const} */ (["pointerdown", "pointerup"])) {
      addEventListener(kind, (event) => event.pointerType === "touch" && event.stopPropagation(), true);
    }
    // A browser lets a page be heard only once it has been used.
    const used = () => {
      (this.audio ??= new AudioContext()).resume();
    };
    ["pointerup", "keydown"].forEach((kind) => addEventListener(kind, used, true));
    addEventListener("appinstalled", () => navigator.storage?.persist());
  }

  /** @param {File | undefined} file */
  async takeFile(file) {
    if (file && file.size > LARGEST_FILE_MB * 1e6) {
      const refusal = words("browser-file-too-large", { name: file.name, most: String(LARGEST_FILE_MB) });
      cover.say(refusal, words("help-close"), () => cover.lift());
    } else if (file) {
      this.order({ file: { name: file.name, bytes: await file.arrayBuffer() } });
    }
  }

  /** @param {Float32Array<ArrayBuffer>} samples @param {number} sampleRate */
  play(samples, sampleRate) {
    if (this.audio?.state !== "running") return;
    const buffer = new AudioBuffer({ length: samples.length, sampleRate });
    buffer.copyToChannel(samples, 0);
    const source = new AudioBufferSourceNode(this.audio, { buffer });
    source.connect(this.audio.destination);
    source.start();
  }

  /** Says whether it was still running. */
  end() {
    const wasRunning = !this.hasEnded;
    this.hasEnded = true;
    this.worker.terminate();
    this.onAnswered();
    return wasRunning;
  }

  async saveAndEnd() {
    if (this.transfer) hurry(this.transfer);
    await new Promise((saved) => {
      this.onAnswered = () => saved(undefined);
      if (this.hasEnded || !this.update) this.onAnswered();
      this.send("Exit");
    });
    this.end();
  }
}

async function main() {
  const { program, font } = await fetchProgram(site, cover.progress);
  await init({ module_or_path: program });
  speak(language || navigator.language);
  /** @type {Session | undefined} */
  let session;
  const offerMove = (/** @type {() => void} */ move) =>
    cover.say(words("browser-open-elsewhere"), words("browser-move-here"), move);
  const tabs = new Tabs(site, async () => {
    await session?.saveAndEnd();
    offerMove(() => {
      tabs.ask();
      location.reload();
    });
  });
  const patience = setTimeout(() => offerMove(() => tabs.ask()), TURN_PATIENCE_MS);
  await tabs.turn();
  clearTimeout(patience);
  session = new Session(program, font);
}

// Without the program there are no words but the browser's own.
main().catch((cause) => cover.say(String(cause), "↻", () => location.reload()));
