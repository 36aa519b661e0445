"use strict";

/** @typedef {import("./elements").NamedElement} NamedElement */

/** Longer than any usual transition. */
const DEFAULT_MAX_SECONDS = 3;
/** Long enough for a busy machine's click or request. */
const DEFAULT_TIMEOUT_MS = 10000;
const KEYS = ["folder", "elements", "maxSeconds", "timeoutMs"];

/**
 * @param {unknown} condition
 * @param {string} advice
 * @returns {void}
 */
function demand(condition, advice) {
  if (!condition) throw new TypeError(`ringcheck: ${advice}`);
}

/**
 * @param {string} name
 * @param {import("playwright-core").Locator | import("./index").Rests} given
 * @returns {NamedElement}
 */
function namedElement(name, given) {
  const { from, to } = "from" in Object(given) ? Object(given) : { from: given, to: given };
  demand(
    [from, to].every((locator) => typeof locator?.waitFor === "function"),
    `the element "${name}" must be a locator, or { from, to } with a locator for each rest.`,
  );
  return { name, from, to };
}

/**
 * @param {import("./index").RecordingOptions} options
 * @param {unknown} action
 * @returns {{ folder: string, elements: NamedElement[], maxSeconds: number, timeoutMs: number }}
 */
function checkedOptions(options, action) {
  demand(typeof options?.folder === "string" && options.folder, 'give a folder, such as "recordings/open".');
  const { folder, elements, maxSeconds = DEFAULT_MAX_SECONDS, timeoutMs = DEFAULT_TIMEOUT_MS } = options;
  for (const key of Object.keys(options)) {
    demand(KEYS.includes(key), `there is no option "${key}". The options are ${KEYS.join(", ")}.`);
  }
  demand(
    elements && Object.keys(elements).length > 0 && !Array.isArray(elements) && !elements.waitFor,
    "give the elements by name, such as { photo: page.getByRole('img') }.",
  );
  for (const [key, value] of Object.entries({ maxSeconds, timeoutMs })) {
    demand(Number.isFinite(value) && value > 0, `${key} must be a number above 0.`);
  }
  demand(typeof action === "function", "give a function that starts the transition, such as () => link.click().");
  const named = Object.entries(elements).map(([name, given]) => namedElement(name, given));
  return { folder, elements: named, maxSeconds, timeoutMs };
}

module.exports = { checkedOptions, demand };
