"use strict";

/**
 * @typedef {object} AnimationState
 * @property {boolean} isAnimating Whether an animation that is stepped has yet to end.
 * @property {boolean} mayHaveChanged False if nothing tells of a change since the last state that said so.
 * @property {"none" | "playing" | "waiting"} viewTransition It waits while the browser sets it up or takes it down.
 */

/** @typedef {Record<symbol, { observer: MutationObserver, hasSeenChange: boolean, sheet: CSSStyleSheet }>} Watches */

/**
 * Moves on the page's CSS animations and transitions, view transitions and Web Animations. Endless ones, such as
 * spinners, are held at their start, so that the picture comes to rest and is the same in each run.
 *
 * It runs in the page, so it can use nothing from outside itself.
 * @param {{ stepMs: number, followed: import("./elements").Rectangle[] }} step An endless animation of a node with
 *   a followed rectangle is the element's own motion, and is not held.
 * @returns {AnimationState}
 */
function stepAnimations({ stepMs, followed }) {
  /** No transition takes a minute. Such an animation is a countdown, and is held like an endless one. */
  const ENDLESS_MS = 60000;

  /** These draw with no change to the document. */
  const SELF_DRAWING = "canvas, video, iframe, animate, animateMotion, animateTransform";

  const watches = /** @type {Watches} */ (/** @type {unknown} */ (window));
  const key = Symbol.for("ringcheck");
  /** @type {() => void} */
  const noteChange = () => void (watches[key].hasSeenChange = true);
  if (!watches[key]) {
    // A caret blinks in real time.
    const sheet = new CSSStyleSheet();
    sheet.insertRule("* { caret-color: transparent !important }");
    document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
    watches[key] = { observer: new MutationObserver(noteChange), hasSeenChange: true, sheet };
  }

  /**
   * @param {Document | ShadowRoot} root
   * @returns {Animation[]} With those of the shadow roots and frames in it, which its own list leaves out.
   */
  function animationsIn(root) {
    watches[key].observer.observe(root, { subtree: true, childList: true, attributes: true, characterData: true });
    if (root.querySelector(SELF_DRAWING)) noteChange();
    const inner = [...root.querySelectorAll("*")].flatMap((node) => {
      const innerRoot = node.shadowRoot ?? /** @type {HTMLIFrameElement} */ (node).contentDocument;
      return innerRoot ? animationsIn(innerRoot) : [];
    });
    return [...root.getAnimations(), ...inner];
  }

  /**
   * @param {Animation} animation
   * @returns {KeyframeEffect}
   */
  const effectOf = (animation) => /** @type {KeyframeEffect} */ (animation.effect);

  /**
   * @param {Animation} animation
   * @returns {boolean}
   */
  const isOfViewTransition = (animation) => !!effectOf(animation).pseudoElement?.startsWith("::view-transition");

  /**
   * @param {Animation} animation
   * @returns {boolean}
   */
  function isFollowed(animation) {
    const { target, pseudoElement } = effectOf(animation);
    if (!target || pseudoElement) return isOfViewTransition(animation);
    const box = target.getBoundingClientRect();
    return followed.some(({ x, y, width, height }) =>
      [x - box.x, y - box.y, width - box.width, height - box.height].every((offPx) => Math.abs(offPx) < 1),
    );
  }

  const animations = animationsIn(document);
  let isAnimating = false;
  for (const animation of animations) {
    // One that follows a scroll has a percentage for its time.
    if (animation.playState !== "running" || typeof animation.currentTime !== "number") continue;
    if (animation.playbackRate === 0) continue;
    const endMs = Number(effectOf(animation).getComputedTiming().endTime);
    if (endMs > ENDLESS_MS && !isFollowed(animation)) {
      if (stepMs > 0 && endMs === Infinity && animation.currentTime !== 0) animation.currentTime = 0;
      continue;
    }
    noteChange();
    // A script that sets a start from performance.now() puts it in the future, as that clock is ahead.
    const timeMs = Math.max(animation.currentTime, 0) + stepMs * animation.playbackRate;
    if (animation.playbackRate > 0 ? timeMs >= endMs : timeMs <= 0) {
      animation.finish();
    } else {
      if (timeMs !== animation.currentTime) animation.currentTime = timeMs;
      isAnimating = true;
    }
  }
  const state = { isAnimating, mayHaveChanged: watches[key].hasSeenChange };
  if (stepMs === 0) watches[key].hasSeenChange = false;
  if (!document.querySelector(":active-view-transition")) return { ...state, viewTransition: "none" };
  const isPlaying = animations.some((each) => isOfViewTransition(each) && each.playState !== "finished");
  return { ...state, viewTransition: isPlaying ? "playing" : "waiting" };
}

/**
 * Takes back what stepping added to the page. It runs there too.
 * @returns {void}
 */
function endStepping() {
  const watches = /** @type {Watches} */ (/** @type {unknown} */ (window));
  const key = Symbol.for("ringcheck");
  watches[key]?.observer.disconnect();
  document.adoptedStyleSheets = document.adoptedStyleSheets.filter((sheet) => sheet !== watches[key]?.sheet);
  delete watches[key];
}

module.exports = { endStepping, stepAnimations };
