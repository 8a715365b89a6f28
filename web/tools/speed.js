// Measures the site in Chromium: the chess engine beside a native `parlor`, and the frames of Tetris.

import { execFileSync } from "node:child_process";
import { test } from "node:test";

import { PHONE, Visitor } from "../tests/visitor.js";

const PARLOR = process.argv[2] ?? "parlor";
const QUIET_MOVES = ["a3", "e3", "h3", "Be2", "d3", "b3"];
const PIECES = 12;

test("positions searched in a second", async (t) => {
  const visitor = await Visitor.arrive(t);
  const tab = await visitor.open("#settings");
  await tab.press(/^Bot's thinking/);
  await tab.page.goto(`${visitor.host.url}#chess`);
  await tab.find("Play");
  while (!(await tab.has("Opponent: best"))) await tab.press("Previous value of Opponent");
  await tab.press("Play");
  /** @type {string[]} */
  const moves = [];
  for (const move of QUIET_MOVES) {
    await tab.find("Resign");
    await tab.page.keyboard.type(`${move}\n`);
    moves.push(move);
    await tab.sees(`: ${move}`);
    const reply = /plays (\S+)/.exec(await tab.sees("(Black) plays"))?.[1] ?? "";
    const shown = /\S+ positions/.exec(await tab.sees("positions"))?.[0];
    const command = ["chess", "analyze", "--time", "1000", "--lines", "1", "--json", moves.join(" ")];
    console.log(`${shown} here, ${JSON.parse(execFileSync(PARLOR, command, { encoding: "utf8" })).nodes} natively`);
    moves.push(reply);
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
