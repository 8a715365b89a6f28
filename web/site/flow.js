// The worker that holds the app and its database. Its first message starts it.

import { Flow, initSync, openStorage } from "./parlor.js";
import { newSignal, withdraw } from "./stop-signal.js";
import { obey } from "./system.js";
import { Thinkers } from "./thinkers.js";

/**
 * @typedef {{ program: WebAssembly.Module, site: string, language: string }} Start
 * @typedef {{ command?: string, file?: { name: string, bytes: ArrayBuffer } }} Order With neither, it asks for a view.
 * @typedef {import("./system.js").Trouble
 *   | { update: string }
 *   | { obeyed: true }
 *   | { copied: string }
 *   | { pickFile: true }
 *   | { download: File }
 *   | { transfer: import("./stop-signal.js").Signal | null }} News
 * @typedef {ReturnType<typeof services>} Services
 */

/** A closed tab's hold on the files can outlast it for a moment. */
const STORAGE_TRIES = 20;
const STORAGE_PAUSE_MS = 150;

/** @type {Flow} */
let flow;
let shown = "";
/** @type {ReturnType<typeof setTimeout> | undefined} */
let timer;

/** @param {News} news */
function tell(news) {
  postMessage(news);
}

/** @param {WebAssembly.Module} program */
function services(program) {
  const thinkers = new Thinkers(program, catchUp, tell);
  return {
    hireThinker: () => thinkers.hire(),
    pickFile: () => tell({ pickFile: true }),
    /** @type {(name: string, bytes: Uint8Array<ArrayBuffer>) => void} */
    offerDownload: (name, bytes) => tell({ download: new File([bytes], name) }),
    /** @param {string} update */
    show(update) {
      if (update !== shown) tell({ update });
      shown = update;
    },
  };
}

function catchUp() {
  let wait = flow.tick();
  while (flow.hasTransfers()) {
    const signal = newSignal();
    tell({ transfer: signal });
    obey(signal);
    flow.runTransfers();
    withdraw(signal);
    tell({ transfer: null });
    wait = flow.tick();
  }
  const copied = flow.takeCopied();
  if (copied) tell({ copied });
  clearTimeout(timer);
  if (wait !== undefined) timer = setTimeout(catchUp, Math.ceil(wait));
}

/** Each site on a host has a folder of its own. @param {string} site */
async function hasStorage(site) {
  const isOffered = await navigator.storage?.getDirectory?.().catch(() => false);
  for (let tries = 0; isOffered && tries < STORAGE_TRIES; tries++) {
    try {
      await openStorage(`parlor${encodeURIComponent(new URL(site).pathname)}`);
      return true;
    } catch {
      await new Promise((resume) => setTimeout(resume, STORAGE_PAUSE_MS));
    }
  }
  return false;
}

/** @param {MessageEvent<Order>} event */
function obeyOrder({ data: { command, file } }) {
  if (command) flow.handle(command);
  if (file) flow.openFile(file.name, new Uint8Array(file.bytes));
  catchUp();
  tell({ obeyed: true });
}

/** @param {MessageEvent<Start>} event */
async function start({ data: { program, site, language } }) {
  initSync({ module: program });
  flow = new Flow(services(program), site, language, await hasStorage(site));
  addEventListener("message", obeyOrder);
  catchUp();
}

addEventListener("message", (event) => start(event).catch((cause) => tell({ panic: String(cause) })), { once: true });
