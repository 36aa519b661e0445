"use strict";

const playwright = require("playwright/test");
const { checkAnimation } = require("./animation-check");

/** @typedef {import("./test").RingcheckOptions} RingcheckOptions */

/** @type {WeakMap<import("playwright/test").TestInfo, string>} A matcher has no other way to read a fixture. */
const binaries = new WeakMap();

/** @type {import("playwright/test").Fixtures<RingcheckOptions, {}, import("playwright/test").PlaywrightTestArgs>} */
const fixtures = {
  ringcheckPath: [undefined, { option: true }],
  context: async ({ context, ringcheckPath }, use, info) => {
    if (ringcheckPath) binaries.set(info, ringcheckPath);
    // Before any page loads, since a library may keep the timers that it first finds.
    await context.clock.install();
    await use(context);
  },
};
const test = playwright.test.extend(fixtures);

const expect = playwright.expect.extend({
  /**
   * @param {import("playwright/test").Page} page
   * @param {string} name
   * @param {import("./index").RecordingOptions["elements"]} elements
   * @param {() => unknown} action
   * @param {import("./test").AnimationOptions} [options]
   * @returns {Promise<{ pass: boolean, message: () => string }>}
   */
  async toAnimate(page, name, elements, action, options = {}) {
    if (this.isNot) throw new TypeError('ringcheck: it has no opposite. To forbid motion, give { expect: "cut" }.');
    const info = playwright.test.info();
    const { ringcheckPath } = /** @type {Partial<RingcheckOptions>} */ (info.project.use);
    const binary = binaries.get(info) ?? ringcheckPath ?? (process.env.RINGCHECK || "ringcheck");
    const { failure, softFailure } = await checkAnimation(info, binary, { page, name, elements, action, options });
    // As for a missing screenshot, the test goes on, so that one run writes all its snapshots.
    if (softFailure) playwright.expect.soft(false, softFailure).toBeTruthy();
    return { pass: !failure, message: () => failure ?? "" };
  },
});

module.exports = { test, expect };
