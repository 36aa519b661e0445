"use strict";

const { setTimeout: sleep } = require("node:timers/promises");
const { endStepping, stepAnimations } = require("./animations");
const { OpenRequests } = require("./requests");

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {import("./animations").AnimationState} AnimationState */
/** @typedef {import("./elements").Rectangle} Rectangle */

/** Playwright's clock fires requestAnimationFrame at each multiple of this. */
const FRAME_MS = 16;
const FRAME_RATE = 1000 / FRAME_MS;
/** The page runs this long before the first picture, so that whatever brought it in has ended. */
const WARM_UP_MS = 64 * FRAME_MS;
/** How often to look, in real time, whether the browser is done. */
const POLL_MS = 10;
/** A view transition that is not set up after this many looks is taken to wait for a timer. */
const POLLS_BEFORE_TIMERS = 25;

/** A page whose timers, frames and animations move only when it is stepped. */
class SteppedPage {
  /**
   * @param {Page} page
   * @param {number} timeoutMs
   */
  constructor(page, timeoutMs) {
    /** @type {Page} */
    this.page = page;
    /** @type {number} */
    this.timeoutMs = timeoutMs;
    /** @type {OpenRequests} */
    this.requests = new OpenRequests(page);
    /** @type {Set<string>} */
    this.warnings = new Set();
  }

  /**
   * Stops time in the page for as long as `body` takes.
   * @template Result
   * @param {Page} page
   * @param {number} timeoutMs
   * @param {(stepped: SteppedPage) => Promise<Result>} body
   * @returns {Promise<Result>}
   */
  static async during(page, timeoutMs, body) {
    await checkClock(page);
    const session = await page.context().newCDPSession(page);
    const stepped = new SteppedPage(page, timeoutMs);
    try {
      await session.send("Animation.setPlaybackRate", { playbackRate: 0 });
      await stepped.pauseClock();
      await stepped.advance(WARM_UP_MS, []);
      return await body(stepped);
    } finally {
      stepped.requests.stopWatching();
      if (!page.isClosed()) {
        await page.clock.resume();
        await stepped.acrossDocuments(() => page.evaluate(endStepping));
        await session.send("Animation.setPlaybackRate", { playbackRate: 1 });
        await session.detach();
      }
    }
  }

  /** @returns {Promise<void>} */
  async pauseClock() {
    const { page } = this;
    // pauseAt refuses a time that has passed, so the date stands still until it has paused.
    const nowMs = Math.ceil(await page.evaluate(() => Date.now()));
    await page.clock.setFixedTime(nowMs);
    await this.despiteTimerErrors(page.clock.pauseAt(nowMs));
    await page.clock.setSystemTime(nowMs);
    // On to the start of a frame, so that frame callbacks get the same times in each run.
    const sinceFrameMs = (await page.evaluate(() => performance.now())) % FRAME_MS;
    await this.despiteTimerErrors(page.clock.runFor(FRAME_MS - sinceFrameMs));
  }

  /**
   * @param {() => unknown} action
   * @returns {Promise<void>}
   */
  async perform(action) {
    const timer = new AbortController();
    const overdue = sleep(this.timeoutMs, undefined, { signal: timer.signal }).then(() => {
      throw new Error(
        `ringcheck: the action did not end within ${this.timeoutMs} ms. The page's clock is paused, so it ` +
          "must start the transition and not wait for it. Check its locators too, or raise timeoutMs.",
      );
    });
    await Promise.race([overdue, Promise.resolve().then(action)]).finally(() => timer.abort());
  }

  /**
   * Moves time on, in a browser's order: animations, then timers and frame callbacks.
   * @param {number} stepMs
   * @param {Rectangle[]} followed
   * @returns {Promise<AnimationState>}
   */
  async advance(stepMs, followed) {
    await this.acrossDocuments(() => this.page.evaluate(stepAnimations, { stepMs, followed }));
    await this.despiteTimerErrors(this.page.clock.runFor(stepMs));
    return this.settle(followed);
  }

  /**
   * A page carries on when one of its timers throws, so the recording does too, with a warning.
   * @param {Promise<void>} clockCall
   * @returns {Promise<void>}
   */
  async despiteTimerErrors(clockCall) {
    try {
      await clockCall;
    } catch (error) {
      if (this.page.isClosed()) throw error;
      const cause = String(error).split("\n")[0].replace(/^.*?clock\.\w+: /, "");
      const warning = `ringcheck: a timer of the page threw. ${cause}`;
      if (!this.warnings.has(warning)) console.warn(warning);
      this.warnings.add(warning);
    }
  }

  /**
   * Waits for what takes real time, so that the frames do not depend on the machine's speed.
   * @param {Rectangle[]} followed
   * @returns {Promise<AnimationState>}
   */
  async settle(followed) {
    const deadlineMs = Date.now() + this.timeoutMs;
    let [waitingPolls, mayHaveChanged] = [0, false];
    for (;;) {
      // A page that holds a request open, as a long poll does, is waited for only once.
      if (Date.now() > deadlineMs) this.requests.stopWatching();
      if (this.requests.all.size === 0) {
        const state = await this.acrossDocuments(() => this.page.evaluate(stepAnimations, { stepMs: 0, followed }));
        const isDone = state.viewTransition !== "waiting" && this.requests.all.size === 0;
        mayHaveChanged = mayHaveChanged || state.mayHaveChanged;
        if (isDone || Date.now() > deadlineMs) return { ...state, mayHaveChanged };
        // Nothing is drawn until its callback ends, so no frame is lost.
        if (++waitingPolls > POLLS_BEFORE_TIMERS) await this.despiteTimerErrors(this.page.clock.runFor(FRAME_MS));
      }
      // What was waited for may be a picture, which changes no node as it loads.
      mayHaveChanged = true;
      await sleep(POLL_MS);
    }
  }

  /**
   * Playwright would hide the caret anew for each picture, which doubles its cost. Stepping keeps it hidden.
   * @param {Rectangle} [clip]
   * @returns {Promise<Buffer>} A PNG.
   */
  picture(clip) {
    return this.acrossDocuments(() => this.page.screenshot({ clip, caret: "initial" }));
  }

  /** @returns {Promise<import("./elements").Size>} */
  async screenSize() {
    return this.page.viewportSize() ?? this.page.evaluate(() => ({ width: innerWidth, height: innerHeight }));
  }

  /**
   * Does the work in the next document, if the page leaves this one meanwhile.
   * @template Result
   * @param {() => Promise<Result>} work
   * @returns {Promise<Result>}
   */
  async acrossDocuments(work) {
    try {
      return await work();
    } catch (error) {
      if (!/context was destroyed|Unable to capture screenshot/.test(String(error))) throw error;
      await this.page.waitForLoadState("domcontentloaded", { timeout: this.timeoutMs });
      return work();
    }
  }
}

/**
 * @param {Page} page
 * @returns {void}
 */
function checkBrowser(page) {
  const browserName = page.context().browser()?.browserType().name() ?? "chromium";
  if (browserName !== "chromium") {
    throw new Error(`ringcheck: only Chromium's animations can be stepped. Skip this test in ${browserName}.`);
  }
}

/**
 * @param {Page} page
 * @returns {Promise<void>}
 */
async function checkClock(page) {
  if (await page.evaluate(() => !("isFake" in Date))) {
    throw new Error(
      'ringcheck: the page has no clock to step. Import test from "ringcheck-playwright/test", or call ' +
        "page.clock.install() before page.goto().",
    );
  }
}

module.exports = { FRAME_MS, FRAME_RATE, SteppedPage, checkBrowser };
