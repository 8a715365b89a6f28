// Measures the site in Chromium: the chess engine beside a native `parlor`, and the frames of Tetris.

import { execFileSync } from "node:child_process";
import { test } from "node:test";

import { PHONE, Visitor } from "../tests/visitor.js";

const PARLOR = process.argv[2] ?? "parlor";
const OPENINGS = ["e2e4 e7e5", "e2e4 c7c5", "e2e4 e7e6", "d2d4 d7d5", "d2d4 g8f6", "c2c4 e7e5", "g1f3 d7d5"];
const SECONDS = 2;
const PIECES = 12;

/**
 * Runs in the page. Gives a function that has one of the site's own workers think, and counts its positions.
 * @param {number} seconds
 */
async function hireEngine(seconds) {
  const script = /** @type {HTMLScriptElement} */ (document.querySelector("script")).src;
  const { fetchProgram } = await import(new URL("program.js", script).href);
  const { newSignal } = await import(new URL("stop-signal.js", script).href);
  const worker = new Worker(new URL("thinker.js", script), { type: "module" });
  worker.postMessage((await fetchProgram(location.href, {})).program);
  const setup = {
    rules: "standard",
    rules_version: 1,
    start: "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
  };
  const limits = { time: { secs: seconds, nanos: 0 }, lines: 1, reasons: false, is_survey: false, threads: 1 };
  return (/** @type {string[]} */ moves) => {
    const task = { Think: { bot: "best", seed: 1, position: { setup, moves } } };
    worker.postMessage({ request: JSON.stringify({ game: "chess", task, limits }), signal: newSignal() });
    return new Promise((count) => {
      worker.onmessage = ({ data }) => data.isFinal && count(JSON.parse(data.answer).Thought.Ok.nodes);
    });
  };
}

test("positions searched in a second", async (t) => {
  const tab = await (await Visitor.arrive(t)).open();
  await tab.isKept();
  const engine = await tab.page.evaluateHandle(hireEngine, SECONDS);
  for (const opening of OPENINGS) {
    const here = await engine.evaluate((think, moves) => think(moves), opening.split(" "));
    const command = ["chess", "analyze", "--time", `${1000 * SECONDS}`, "--lines", "1", "--json", opening];
    const { nodes } = JSON.parse(execFileSync(PARLOR, command, { encoding: "utf8" }));
    console.log(`${here / SECONDS} here, ${nodes / SECONDS} natively`);
  }
});

for (const [name, device] of Object.entries({ desktop: {}, phone: PHONE })) {
  test(`frames of Tetris on a ${name}`, async (t) => {
    const tab = await (await Visitor.arrive(t, device)).open("#tetris");
    await tab.press("Play");
    await tab.sees("Field of");
    await tab.page.waitForTimeout(4000);
    const frames = tab.page.evaluate(async (seconds) => {
      const times = [await new Promise(requestAnimationFrame)];
      while (times[times.length - 1] - times[0] < 1000 * seconds) times.push(await new Promise(requestAnimationFrame));
      return (times.length - 1) / seconds;
    }, PIECES);
    for (let piece = 0; piece < PIECES; piece++) {
      await tab.page.keyboard.press(piece % 2 ? "ArrowLeft" : "ArrowRight", { delay: 700 });
      await tab.page.keyboard.press("Space", { delay: 300 });
    }
    console.log(`${(await frames).toFixed(1)} frames a second, ${/Score \d+/.exec(await tab.sees("Field of"))}`);
  });
}
