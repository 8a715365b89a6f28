// What is fetched and when, and what is kept.

import assert from "node:assert/strict";
import { cp, mkdtemp, readdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";

import { SITE, Visitor } from "./visitor.js";

const POSITION = "#chess/position/6k1/5ppp/8/8/8/8/8/R3K3_w_-_-_0_1";

test("the menu shows after three megabytes, and a network is fetched when needed, through a fault", async (t) => {
  const visitor = await Visitor.arrive(t);
  const { host } = visitor;
  host.answers = (path) => path !== "service-worker.js";
  const tab = await visitor.open();
  await tab.find("Play: Chess");
  const bytes = [...new Map(host.log).values()].reduce((sum, bytes) => sum + bytes);
  assert.ok(bytes <= 3e6, `${bytes} bytes`);

  host.answers = (path) => path.startsWith("code-");
  await tab.page.goto(host.url + POSITION);
  await tab.sees("cannot be downloaded");
  host.answers = () => true;
  await tab.sees("Ra8#");
});

test("after one visit all of it works without a network, and it can be installed", async (t) => {
  const visitor = await Visitor.arrive(t);
  const first = await visitor.open();
  await first.isKept();
  const tools = await first.page.context().newCDPSession(first.page);
  assert.deepEqual((await tools.send("Page.getInstallabilityErrors")).installabilityErrors, []);
  await visitor.quit();
  visitor.host.answers = () => false;
  await (await visitor.open(POSITION)).sees("Ra8#");
});

test("a new release replaces the kept one whole", async (t) => {
  const visitor = await Visitor.arrive(t);
  const tab = await visitor.open();
  await tab.isKept();

  const next = await mkdtemp(join(tmpdir(), "parlor-"));
  t.after(() => rm(next, { recursive: true }));
  await cp(SITE, next, { recursive: true });
  const release = (await readdir(next)).find((name) => name.startsWith("code-")) ?? "";
  await rename(join(next, release), join(next, "code-next"));
  for (const file of ["index.html", "service-worker.js"].map((name) => join(next, name))) {
    await writeFile(file, (await readFile(file, "utf8")).replaceAll(release, "code-next"));
  }
  visitor.host.folder = next;
  await tab.page.reload();
  await tab.find("Play: Chess");
  const kept = () => tab.page.evaluate(async () => (await caches.keys()).join());
  while (!/^[^,]*code-next$/.test(await kept())) await tab.page.waitForTimeout(200);

  visitor.host.answers = () => false;
  await tab.page.reload();
  await tab.find("Play: Chess");
  assert.equal(await tab.page.locator("script").getAttribute("src"), "code-next/page.js");
});
