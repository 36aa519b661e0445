/// Steps through frames, plays them, and unfolds what a link leads to. scripts/lint-javascript cuts it out of this file.
let htmlScript: String = #"""
  "use strict";

  /**
   * @template {Element} Kind
   * @param {Element} parent
   * @param {string} selector
   * @param {new () => Kind} kind
   * @returns {Kind} The first match, which the page is written to have.
   */
  function part(parent, selector, kind) {
    const found = parent.querySelector(selector);
    if (!(found instanceof kind)) throw new Error(`The report has no ${selector}.`);
    return found;
  }

  /**
   * @param {Element} player
   * @param {number} index
   * @returns {void}
   */
  function showFrame(player, index) {
    player.querySelectorAll(".frame").forEach((frame, number) => frame.classList.toggle("shown", number === index));
    const { caption = "", x = "" } = part(player, ".shown", SVGElement).dataset;
    part(player, "output", HTMLOutputElement).textContent = caption;
    part(player, "input", HTMLInputElement).setAttribute("aria-valuetext", caption);
    for (const cursor of player.querySelectorAll(".cursor")) {
      cursor.setAttribute("x1", x);
      cursor.setAttribute("x2", x);
    }
  }

  /** @type {WeakMap<Element, number>} The animation frame that each playing player waits for. */
  const playing = new WeakMap();

  /**
   * Shows each frame at its own time, once through.
   * @param {Element} player
   * @param {number} speed
   * @returns {void}
   */
  function play(player, speed) {
    const times = [...player.querySelectorAll(".frame")].map((frame) => Number(frame.getAttribute("data-time")));
    /** The first frame is held this long, so that the eye is there when the motion starts. */
    const HOLD_MS = 400;
    const startMs = performance.now() + HOLD_MS;
    const draw = () => {
      const time = times[0] + (Math.max(performance.now() - startMs, 0) / 1000) * speed;
      const index = times.filter((each) => each <= time).length - 1;
      part(player, "input", HTMLInputElement).valueAsNumber = index;
      showFrame(player, index);
      if (index < times.length - 1) playing.set(player, requestAnimationFrame(draw));
    };
    cancelAnimationFrame(playing.get(player) ?? 0);
    draw();
  }

  /** @returns {void} */
  function unfoldTarget() {
    const target = document.getElementById(location.hash.slice(1));
    if (target instanceof HTMLDetailsElement) target.open = true;
  }

  document.addEventListener("input", ({ target }) => {
    if (!(target instanceof HTMLInputElement)) return;
    const player = target.closest(".player");
    if (!player) return;
    cancelAnimationFrame(playing.get(player) ?? 0);
    showFrame(player, target.valueAsNumber);
  });
  document.querySelectorAll(".play button").forEach((button) =>
    button.addEventListener("click", () =>
      play(button.closest(".player") ?? document.body, Number(button.getAttribute("data-speed"))),
    ),
  );
  window.addEventListener("hashchange", unfoldTarget);
  unfoldTarget();
  """#

let htmlStyle: String = """
  :root { color-scheme: light dark; --page: #fff; --ink: #1f2328; --soft: #59636e; --line: #d1d9e0;
    --well: #f6f8fa; --link: #0969da; --pass: #1a7f37; --fail: #cf222e; --doubt: #9a6700 }
  @media (prefers-color-scheme: dark) {
    :root { --page: #0d1117; --ink: #e6edf3; --soft: #9ea7b3; --line: #3d444d; --well: #161b22;
      --link: #6cb6ff; --pass: #3fb950; --fail: #ff7b72; --doubt: #d29922 }
  }
  body { margin: 0 auto; padding: 16px 24px 64px; max-width: 1080px; background: var(--page); color: var(--ink);
    font: 15px/1.5 system-ui, -apple-system, "Segoe UI", Helvetica, Arial, sans-serif; overflow-wrap: break-word }
  h1 { font-size: 26px; margin: 12px 0 0 }
  h2, h3 { display: inline; font-size: 16px }
  a { color: var(--link) }
  code, pre, textarea { font: 13px/1.45 ui-monospace, Menlo, Consolas, monospace; background: var(--well); border-radius: 4px }
  code { padding: 1px 4px }
  pre { margin: 0; padding: 8px 12px; white-space: pre-wrap }
  table { border-collapse: collapse; width: 100% }
  th, td { padding: 6px 16px 6px 0; border-bottom: 1px solid var(--line); text-align: left; vertical-align: top }
  th { white-space: nowrap }
  td:first-child { width: 120px }
  td:nth-child(2) { width: 30% }
  td:nth-child(2) div { max-width: min(40vw, 480px) }
  td:nth-child(3) div { max-width: min(50vw, 620px) }
  summary { cursor: pointer; padding: 8px 0 }
  .recording { margin-top: 16px; padding: 0 16px; border: 1px solid var(--line); border-radius: 8px }
  .part { border-top: 1px solid var(--line) }
  .part > p:first-of-type { margin-top: 0 }
  .badge { font-size: 12px; font-weight: 700; text-transform: uppercase; white-space: nowrap; padding: 1px 8px;
    border: 1px solid; border-radius: 12px }
  .pass { color: var(--pass) }
  .fail, .error { color: var(--fail) }
  .inconclusive, .warning { color: var(--doubt) }
  .skipped, .aside, figcaption { color: var(--soft) }
  .player, .players, .example { display: flex; flex-wrap: wrap; gap: 16px; align-items: flex-start }
  .example { margin-bottom: 16px }
  figure { margin: 0; max-width: 100% }
  .example figure { flex: 1 1 320px; min-width: 0 }
  .player figure { width: 340px }
  .players .player figure { width: 300px }
  .player > svg { max-width: 100%; height: auto }
  .screen { display: block; width: 100%; max-height: 540px; background: var(--well); border: 1px solid var(--line);
    box-sizing: border-box }
  .screen rect { fill: none; stroke-width: 2.5; vector-effect: non-scaling-stroke }
  .screen .halo { stroke: #fff; stroke-width: 4.5 }
  .screen .approved { stroke-dasharray: 7 4 }
  .play { margin: 0 0 8px }
  .stagger svg { max-width: 100%; height: auto }
  .frame:not(.shown) { display: none }
  .player input { display: block; width: 100%; margin: 10px 0 4px }
  output { display: block; min-height: 3em; font-size: 13px; font-variant-numeric: tabular-nums }
  .rests { display: flex; flex-wrap: wrap; gap: 16px }
  .rests .player { flex: 1 1 280px; min-width: 0 }
  .rests .player figure { width: 100% }
  .rests .screen { max-height: 640px; cursor: crosshair; touch-action: none; user-select: none }
  .rests output { min-height: 0 }
  .picked { stroke: #0969da }
  .copyable { margin-bottom: 16px }
  textarea { display: block; box-sizing: border-box; width: 100%; margin: 4px 0 8px; padding: 8px 12px;
    border: 1px solid var(--line); border-radius: 4px; color: inherit; resize: vertical }
  .cursor { stroke: var(--ink); stroke-width: 1.5 }
  """
