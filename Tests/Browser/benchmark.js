// Measures what recording costs: the CPU time of Node and the browser together, and the bytes that are written.
// It reads /proc, so it needs Linux.
//
// usage: scripts/with-playwright node Tests/Browser/benchmark.js
"use strict";

const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const { pathToFileURL } = require("node:url");
const { chromium, devices } = require("playwright-core");
const { recordTransition } = require("ringcheck-playwright");

const RUN_COUNT = 3;
const TICKS_PER_SECOND = 100;
const PAGE = pathToFileURL(path.join(__dirname, "../../samples/web/grid.html")).href;

/** The user, nice and system time of the whole machine, which should be idle otherwise. */
function busySeconds() {
  const [user, nice, system] = fs.readFileSync("/proc/stat", "utf8").split(/\s+/).slice(1).map(Number);
  return (user + nice + system) / TICKS_PER_SECOND;
}

async function measure(browser, device) {
  const page = await browser.newPage(device);
  const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "ringcheck-bench-"));
  const folder = path.join(scratch, "open");
  await page.clock.install();
  await page.goto(PAGE);
  const photo = page.getByRole("button", { name: "Photo 9" });
  const start = busySeconds();
  await recordTransition(page, { folder, elements: { photo } }, () => photo.click());
  const seconds = busySeconds() - start;
  const bytes = fs.readdirSync(folder).reduce((sum, name) => sum + fs.statSync(path.join(folder, name)).size, 0);
  fs.rmSync(scratch, { recursive: true });
  await page.close();
  return { seconds, bytes };
}

async function main() {
  const browser = await chromium.launch({ executablePath: process.env.CHROME });
  for (const name of ["Desktop Chrome", "Pixel 7"]) {
    const runs = [];
    for (let run = 0; run < RUN_COUNT; run++) runs.push(await measure(browser, devices[name]));
    const { seconds, bytes } = runs.sort((one, other) => one.seconds - other.seconds)[(RUN_COUNT - 1) / 2];
    console.log(`${name}: ${seconds.toFixed(1)} s of CPU, ${(bytes / 1e6).toFixed(1)} MB`);
  }
  await browser.close();
}

main();
