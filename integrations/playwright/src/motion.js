"use strict";

const { faultIn, measureAll, rectanglesAmong, visiblePart } = require("./elements");
const { FRAME_MS, FRAME_RATE } = require("./stepped-page");

/** @typedef {import("./elements").Place} Place */
/** @typedef {import("./elements").Rectangle} Rectangle */
/** @typedef {import("./elements").Size} Size */
/** @typedef {import("./stepped-page").SteppedPage} SteppedPage */

/** Each rest is kept for this many frames, which is enough for ringcheck to see that it is one. */
const REST_FRAMES = 8;
/** While the page reports no change after a motion, a picture is taken only of each this many frames. */
const QUIET_FRAMES = 15;
/** The motion has ended when the picture is still for as long as ringcheck looks for a late glitch. */
const STILL_PICTURE_FRAMES = Math.ceil(0.75 * FRAME_RATE);
/** Or, beside something that never stops, when the rests are still for longer than a copy flies between them. */
const STILL_RESTS_FRAMES = Math.ceil(1 * FRAME_RATE);

/** Counts for how many frames in a row something has looked the same. */
class Stillness {
  constructor() {
    /** @type {Buffer[]} */
    this.pictures = [];
    /** @type {number} */
    this.frameCount = 0;
  }

  /**
   * @param {Buffer[]} pictures None while it is known to be in motion.
   * @returns {void}
   */
  add(pictures) {
    const isSame =
      pictures.length > 0 &&
      pictures.length === this.pictures.length &&
      pictures.every((picture, index) => picture.equals(this.pictures[index]));
    this.frameCount = isSame ? this.frameCount + 1 : 0;
    this.pictures = pictures;
  }
}

/**
 * @param {unknown} one
 * @param {unknown} other
 * @returns {boolean}
 */
const areEqual = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/**
 * @param {SteppedPage} stepped
 * @param {Rectangle[]} rests
 * @param {Size} screen
 * @returns {Promise<Buffer[]>}
 */
async function picturesOf(stepped, rests, screen) {
  /** @type {Buffer[]} */
  const pictures = [];
  for (const rest of rests) pictures.push(await stepped.picture(visiblePart(rest, screen)));
  return pictures;
}

/**
 * @param {boolean} hasMoved
 * @param {number} maxSeconds
 * @returns {Error}
 */
function unendedError(hasMoved, maxSeconds) {
  return new Error(
    hasMoved
      ? `ringcheck: the motion did not end within ${maxSeconds} s. Stop whatever keeps moving in the ` +
        "elements' rectangles, or raise maxSeconds."
      : `ringcheck: no element moved within ${maxSeconds} s. Check that the action starts the ` +
        "transition, or raise maxSeconds.",
  );
}

/**
 * Performs the action, and takes a picture of each frame until the elements have moved and come to rest.
 * @param {SteppedPage} stepped
 * @param {import("./elements").NamedElement[]} elements
 * @param {() => unknown} action
 * @param {number} maxSeconds
 * @returns {Promise<{ pictures: Buffer[], actionFrame: number, screen: Size, from: Place[], to: Place[] }>}
 */
async function recordMotion(stepped, elements, action, maxSeconds) {
  const screen = await stepped.screenSize();
  const from = await measureAll(elements, "from", screen);
  const earlyFault = faultIn(elements, from);
  if (earlyFault) throw new Error(`ringcheck: ${earlyFault}`);
  /** @type {Buffer[]} */
  const pictures = Array(REST_FRAMES).fill(await stepped.picture());
  await stepped.perform(action);

  const wholePicture = new Stillness();
  const rests = new Stillness();
  let to = from;
  let hasChanged = false;
  let state = await stepped.settle([]);
  for (let frame = 0; ; frame++) {
    const [earlier, latest] = [to, pictures[pictures.length - 1]];
    const isQuiet = !state.mayHaveChanged && (wholePicture.frameCount + 1) % QUIET_FRAMES > 0;
    const picture = isQuiet && wholePicture.frameCount > 0 ? latest : await stepped.picture();
    const isNew = !picture.equals(latest);
    pictures.push(isNew ? picture : latest);
    if (!isQuiet || isNew) to = await stepped.acrossDocuments(() => measureAll(elements, "to", screen));
    const fault = faultIn(elements, from, to);
    const movedCount = to.filter((place, index) => !areEqual(place, from[index])).length;
    hasChanged = hasChanged || isNew;

    const mayRest = hasChanged && !fault && movedCount > 0 && areEqual(to, earlier) && state.viewTransition === "none";
    wholePicture.add(mayRest && !state.isAnimating ? [picture] : []);
    // The rectangles are pictured only beside something that goes on changing.
    if (!mayRest || (!isNew && rests.pictures.length === 0)) rests.add([]);
    else if (!isNew) rests.add(rests.pictures);
    else rests.add(await picturesOf(stepped, rectanglesAmong([...from, ...to]), screen));
    const isStill = wholePicture.frameCount >= STILL_PICTURE_FRAMES || rests.frameCount >= STILL_RESTS_FRAMES;
    const isOverdue = frame - Math.max(wholePicture.frameCount, rests.frameCount) > maxSeconds * FRAME_RATE;
    // An element that has yet to move may be the last of a slow stagger.
    if (isStill && (movedCount === elements.length || frame > maxSeconds * FRAME_RATE)) {
      const kept = pictures.slice(0, pictures.indexOf(pictures[pictures.length - 1]) + REST_FRAMES);
      return { pictures: kept, actionFrame: REST_FRAMES, screen, from, to };
    }
    if (isOverdue) throw fault ? new Error(`ringcheck: ${fault}`) : unendedError(movedCount > 0, maxSeconds);
    state = await stepped.advance(FRAME_MS, rectanglesAmong(to));
  }
}

module.exports = { recordMotion };
