"use strict";

/** Each wait inside a recording has a limit of its own. This one ends a browser that has hung. */
const MAX_EXTRA_MS = 10 * 60 * 1000;

/** @returns {import("playwright/test").TestInfo | undefined} Nothing outside a test of Playwright's runner. */
function runningTest() {
  if (process.env.TEST_WORKER_INDEX === undefined) return undefined;
  try {
    return require("playwright/test").test.info();
  } catch (error) {
    return undefined;
  }
}

/**
 * Extends the running test's timeout by the time that the work takes.
 * @template Result
 * @param {() => Promise<Result>} work
 * @returns {Promise<Result>}
 */
async function outsideTestTimeout(work) {
  const info = runningTest();
  if (!info?.timeout) return work();
  const startMs = Date.now();
  info.setTimeout(info.timeout + MAX_EXTRA_MS);
  try {
    return await work();
  } finally {
    info.setTimeout(info.timeout - MAX_EXTRA_MS + Date.now() - startMs);
  }
}

module.exports = { outsideTestTimeout };
