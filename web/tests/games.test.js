// Each game is played, and is still there after a reload.

import assert from "node:assert/strict";
import { test } from "node:test";

import { PHONE, Visitor } from "./visitor.js";

test("chess is played by mouse and by keys, and lasts through a reload and a restart", async (t) => {
  const visitor = await Visitor.arrive(t);
  let tab = await visitor.open();
  await tab.press("Play: Chess", "Casual");
  await tab.touch("e2", "e4");
  await tab.sees("(Black) plays");
  await tab.page.reload();
  await tab.sees("e4, white pawn");
  await tab.page.keyboard.type("Nf3\n");
  await tab.sees("Move 2: Nf3");
  await visitor.quit();
  tab = await visitor.open();
  await tab.press(/^Carry on/);
  await tab.sees("Move 2: Nf3");
});

test("a game of tic-tac-toe is played to its end and reviewed", async (t) => {
  const tab = await (await Visitor.arrive(t)).open("#tictactoe");
  await tab.press(/^Players/, "Play");
  await tab.playOn("a1", "b1", "a2");
  await tab.page.reload();
  await tab.playOn("b2", "a3");
  await tab.press("Review");
  await tab.sees("b1??");
});

test("on a phone a gomoku stone is confirmed, and the bot answers", async (t) => {
  const tab = await (await Visitor.arrive(t, PHONE)).open();
  await tab.press("Play: Gomoku");
  await tab.touch("c3", "h8");
  await tab.press("Place at h8");
  await tab.sees("(O) plays");
  await tab.page.reload();
  assert.equal(await tab.sees("Move 1:"), "Move 1: h8");
});

test("Tetris is played by touch and by keys, pauses when hidden, and lasts through a reload", async (t) => {
  const tab = await (await Visitor.arrive(t, PHONE)).open("#tetris");
  await tab.press("Play");
  /** @param {() => Promise<void>} drop */
  const scores = async (drop) => {
    const score = async () => /Score (\d+)/.exec(await tab.sees("Field of"))?.[1];
    const before = await score();
    // A countdown, or a pause after the machine has stalled, ignores it.
    while ((await score()) === before) {
      await ((await tab.has("Resume")) ? tab.press("Resume") : drop());
    }
    return score();
  };
  await scores(() => tab.press("Hard drop"));
  const score = await scores(() => tab.page.keyboard.press("Space", { delay: 200 }));
  await tab.page.evaluate(() => {
    for (const value of [true, false]) {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
    }
  });
  await tab.sees("Paused");
  const paused = /Score (\d+)/.exec(await tab.sees("Field of"))?.[1];
  assert.ok(Number(paused) >= Number(score));
  await tab.page.reload();
  await tab.sees(`Score ${paused};`);
});

test("a link opens a position, and Back and Forward leave it and return", async (t) => {
  const tab = await (await Visitor.arrive(t)).open("#chess/position/6k1/5ppp/8/8/8/8/8/R3K3_w_-_-_0_1");
  await tab.sees("Ra8#");
  await tab.page.goBack();
  await tab.press("History");
  await tab.find("Import");
  await tab.page.goBack();
  await tab.find("Play: Chess");
  await tab.page.goForward();
  await tab.press("Back");
  await tab.page.waitForURL((url) => url.hash === "");
});

test("a lesson and a puzzle open in the language that the link asks for", async (t) => {
  const visitor = await Visitor.arrive(t);
  const tab = await visitor.open("?lang=ru#chess/learn");
  await tab.press(/^Следующий урок/);
  await tab.sees(/^a1, /);
  await tab.page.goto(`${visitor.host.url}?lang=zh#gomoku/puzzles`);
  await tab.find("提示");
  assert.equal(await tab.page.locator("html").getAttribute("lang"), "zh");
});
