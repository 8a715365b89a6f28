// Where games are kept, and how they go in and out.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";

import { PHONE, Visitor } from "./visitor.js";

/** @param {string} white */
const game = (white) => `[White "${white}"]\n[Black "李"]\n\n1. f3 e5 2. g4 Qh4# 0-1\n\n`;

/** @param {import("./visitor.js").Tab} tab @param {string} name @param {Buffer} buffer @param {string | RegExp} by */
async function pick(tab, name, buffer, by = "Import") {
  const [chooser] = await Promise.all([tab.page.waitForEvent("filechooser"), tab.press(by)]);
  await chooser.setFiles({ name, mimeType: "application/octet-stream", buffer });
}

/** @param {import("./visitor.js").Tab} tab */
async function exported(tab) {
  await tab.page.keyboard.press("e");
  const field = tab.page.getByRole("textbox", { name: "File" });
  assert.equal(await field.inputValue(), "parlor.jsonl");
  const [download] = await Promise.all([tab.page.waitForEvent("download"), field.press("Enter")]);
  return readFile(await download.path());
}

test("games come in by picker and by drop, and an export moves to another browser whole", async (t) => {
  const tab = await (await Visitor.arrive(t)).open("#history");
  await pick(tab, "two.pgn", Buffer.from(game("Zoë") + game("<b>")));
  await tab.sees("<b> v 李");
  await tab.page.evaluate((text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "one.pgn"));
    document.querySelector("canvas")?.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  }, game("Dropped"));
  await tab.sees(/^a1, white rook/);
  await tab.page.goBack();
  await tab.page.goBack();
  await tab.sees("of 3");
  const file = await exported(tab);

  const other = await (await Visitor.arrive(t)).open("#history");
  await pick(other, "parlor.jsonl", file);
  await other.sees("Zoë v 李");
  await other.page.goBack();
  await other.sees("of 3");
  const games = (/** @type {Buffer} */ bytes) => bytes.toString().split("\n").slice(1).sort();
  assert.deepEqual(games(await exported(other)), games(file));
});

test("a teacher's lesson comes in by picker", async (t) => {
  const tab = await (await Visitor.arrive(t)).open("#tictactoe/learn");
  const lesson = 'title = "Our own"\n[[step]]\nsay = "Take the middle."\nsolutions = ["b2"]\n';
  await pick(tab, "own.toml", Buffer.from(lesson), /^From a file/);
  await tab.press(/^Our own/);
  await tab.sees("Take the middle.");
});

test("a private window keeps its games through a reload", async (t) => {
  const visitor = await Visitor.arrive(t);
  await visitor.goPrivate();
  const tab = await visitor.open("#tictactoe");
  await tab.press(/^Players/, "Play");
  await tab.playOn("b2");
  await tab.page.reload();
  await tab.sees("Move 1: b2");
});

test("a name is typed in a real field, which a phone gives a keyboard", async (t) => {
  const tab = await (await Visitor.arrive(t, { ...PHONE, viewport: { width: 390, height: 1100 } })).open();
  await tab.press("Player", /^New/);
  await tab.page.locator("#field:focus").waitFor();
  await tab.page.keyboard.insertText("Юля 李");
  await tab.page.keyboard.press("Enter");
  await tab.sees("Юля 李");
});

test("a second tab says so, and takes over with nothing lost", async (t) => {
  const visitor = await Visitor.arrive(t);
  const first = await visitor.open("#tictactoe");
  await first.press(/^Players/, "Play");
  await first.playOn("b2");
  const second = await visitor.open();
  await second.sees("open in another tab");
  await second.page.getByRole("button", { name: "Carry on here" }).click();
  await first.sees("open in another tab");
  await second.press(/^Carry on: /);
  await second.sees("Move 1: b2");
});

test("full storage says so, and the game is saved once there is room", async (t) => {
  const visitor = await Visitor.arrive(t);
  const tab = await visitor.open("#tictactoe");
  await tab.press(/^Players/, "Play");
  await tab.find(/^b2/);
  const tools = await tab.page.context().newCDPSession(tab.page);
  const origin = new URL(visitor.host.url).origin;
  await tab.isKept();
  await tools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  const many = Array.from({ length: 3000 }, (_, number) => game(`Player ${number}`)).join("");
  await tab.playOn("b2");
  await tab.page.locator("#picker").setInputFiles({ name: "many.pgn", mimeType: "", buffer: Buffer.from(many) });
  await tab.sees("is full");
  await tools.send("Storage.overrideQuotaForOrigin", { origin });
  await tab.playOn("a1");
  await tab.page.reload();
  await tab.sees("Move 1: a1");
});
