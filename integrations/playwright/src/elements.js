"use strict";

/** @typedef {import("playwright-core").Locator} Locator */
/** @typedef {{ name: string, from: Locator, to: Locator }} NamedElement One locator for both may come or go. */
/** @typedef {{ width: number, height: number }} Size In the viewport's pixels. */
/** @typedef {{ x: number, y: number, width: number, height: number }} Rectangle In the viewport's pixels. */
/** @typedef {Rectangle | string} Place Where an element shows, or else why it does not. */

/** Rectangles are kept to a hundredth of a pixel, so that a spring's last tremor is no motion. */
const PARTS_OF_PIXEL = 100;
/** Elements that may come in later are waited for this long at most, on a page whose network is never idle. */
const MAX_IDLE_WAIT_MS = 2000;

/**
 * @param {Rectangle} rectangle
 * @param {Size} screen
 * @returns {Rectangle | undefined} The part that is on the screen, if that is a pixel or more.
 */
function visiblePart(rectangle, screen) {
  const x = Math.max(rectangle.x, 0);
  const y = Math.max(rectangle.y, 0);
  const width = Math.min(rectangle.x + rectangle.width, screen.width) - x;
  const height = Math.min(rectangle.y + rectangle.height, screen.height) - y;
  return Math.min(width, height) >= 1 ? { x, y, width, height } : undefined;
}

/**
 * It runs in the page, so it can use nothing from outside itself.
 * @param {Element[]} nodes
 * @returns {{ count: number, box?: Rectangle, isFramed?: boolean, zoom: number }} The box is of one that shows.
 */
function describeNodes(nodes) {
  // A phone shrinks a page that is not laid out for it.
  const zoom = window.visualViewport?.scale ?? 1;
  const node = /** @type {Element & { checkVisibility(options: object): boolean }} */ (nodes[0]);
  if (!node?.checkVisibility({ checkOpacity: true, checkVisibilityCSS: true })) return { count: nodes.length, zoom };
  const { x, y, width, height } = node.getBoundingClientRect();
  const box = Math.min(width, height) >= 1 ? { x, y, width, height } : undefined;
  return { count: nodes.length, box, isFramed: window !== window.top, zoom };
}

/**
 * It does not wait, as the page's clock is paused.
 * @param {Locator} locator
 * @param {Size} screen
 * @returns {Promise<Place>}
 */
async function measure(locator, screen) {
  const found = await locator.evaluateAll(describeNodes);
  if (found.count === 0) return "matches nothing. Check the locator";
  if (found.count > 1) return `matches ${found.count} nodes. Narrow the locator`;
  const box = found.isFramed ? found.box && (await locator.boundingBox()) : found.box;
  if (!box) return "is hidden. Give the node that shows, with { from, to } if the rests have one each";
  const zoom = found.isFramed ? await locator.page().evaluate(() => window.visualViewport?.scale ?? 1) : found.zoom;
  const [x, y, width, height] = [box.x, box.y, box.width, box.height].map(
    (length) => Math.round(length * zoom * PARTS_OF_PIXEL) / PARTS_OF_PIXEL,
  );
  const rectangle = { x, y, width, height };
  return visiblePart(rectangle, screen) ? rectangle : "is outside the viewport. Scroll to it, or use a larger viewport";
}

/**
 * @param {NamedElement[]} elements
 * @param {"from" | "to"} rest
 * @param {Size} screen
 * @returns {Promise<Place[]>}
 */
const measureAll = (elements, rest, screen) => Promise.all(elements.map((element) => measure(element[rest], screen)));

/**
 * @param {Place[]} places
 * @returns {Rectangle[]}
 */
const rectanglesAmong = (places) => places.flatMap((place) => (typeof place === "string" ? [] : [place]));

/**
 * @param {NamedElement[]} elements
 * @param {Place[]} from
 * @param {Place[]} [to] Left out before the action.
 * @returns {string | undefined} What is wrong with the first element that cannot be judged. In flight that is no fault.
 */
function faultIn(elements, from, to) {
  for (const [index, element] of elements.entries()) {
    const [rest, when] = to ? /** @type {const} */ (["to", "after"]) : /** @type {const} */ (["from", "before"]);
    const [place, subject] = [(to ?? from)[index], `"${element.name}" (${element[rest]})`];
    if (typeof place !== "string") continue;
    if (element.from !== element.to || /^matches \d/.test(place)) return `${when} the action, ${subject} ${place}.`;
    if (to && typeof from[index] === "string") return `before the action and after it, ${subject} ${place}.`;
  }
  return undefined;
}

/**
 * @param {string} name
 * @param {Place} from
 * @param {Place} to
 * @returns {object} Its entry in the elements file.
 */
function entryOf(name, from, to) {
  if (typeof from === "string") return { name, at: to, showsAtFirst: false };
  if (typeof to === "string") return { name, at: from, showsAtFirst: true };
  if (JSON.stringify(from) !== JSON.stringify(to)) return { name, from, to };
  throw new Error(
    `ringcheck: "${name}" has the same rectangle before the action and after it. Name only what moves, changes its ` +
      "size, comes or goes. A turn on the spot, or a change of colour, cannot be guarded.",
  );
}

/**
 * Waits in real time for a page that is still loading, and scrolls to the first element as a click on it would.
 * @param {NamedElement[]} elements
 * @param {number} timeoutMs
 * @returns {Promise<void>}
 */
async function bringIntoView(elements, timeoutMs) {
  /** @type {(wait: Promise<unknown>) => Promise<unknown>} Measuring then says which element is missing, and how. */
  const despiteTimeout = (wait) =>
    wait.catch((error) => {
      if (error?.name !== "TimeoutError") throw error;
    });
  /** @type {(some: NamedElement[], timeout: number) => Promise<unknown>} */
  const shown = (some, timeout) =>
    despiteTimeout(Promise.all(some.map(({ from }) => from.first().waitFor({ timeout }))));
  const page = elements[0].from.page();
  await shown(elements.filter(({ from, to }) => from !== to), timeoutMs);
  // One that is not there yet may be about to enter, so it is waited for only while the page loads.
  const timeout = Math.min(timeoutMs, MAX_IDLE_WAIT_MS);
  /** @type {() => Promise<boolean[]>} */
  const visibilities = () => Promise.all(elements.map(({ from }) => from.first().isVisible()));
  if ((await visibilities()).includes(false)) await despiteTimeout(page.waitForLoadState("networkidle", { timeout }));
  await elements[(await visibilities()).indexOf(true)]?.from.first().evaluate((node) => {
    const { top, bottom } = node.getBoundingClientRect();
    const block = bottom <= 0 || top >= innerHeight ? "center" : "nearest";
    // A drawer that waits beside the screen must not be scrolled into it.
    if (node.getBoundingClientRect().left >= innerWidth || getComputedStyle(node).position === "fixed") return;
    node.scrollIntoView({ block, inline: "nearest", behavior: /** @type {ScrollBehavior} */ ("instant") });
  });
}

module.exports = { bringIntoView, entryOf, faultIn, measureAll, rectanglesAmong, visiblePart };
