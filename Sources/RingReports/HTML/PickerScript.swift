/// Runs each `ElementPicker`, after `htmlScript`. scripts/lint-javascript cuts it out of this file.
let pickerScript: String = #"""
  /** @typedef {{ x: number, y: number, width: number, height: number }} Rectangle In the recording's pixels. */
  /** @typedef {{ from: Rectangle, to?: Rectangle } | { at: Rectangle }} Rests */

  /** A shorter drag, in the page's pixels, is a click, and leaves the rectangle as it was. */
  const MIN_DRAG_PX = 3;

  /**
   * @param {SVGSVGElement} screen
   * @param {PointerEvent} event
   * @returns {{ x: number, y: number }} The nearest pixel of the recording.
   */
  function pixelUnder(screen, event) {
    const { width, height } = screen.viewBox.baseVal;
    const point = new DOMPoint(event.clientX, event.clientY).matrixTransform(screen.getScreenCTM()?.inverse());
    return {
      x: Math.round(Math.min(Math.max(point.x, 0), width)),
      y: Math.round(Math.min(Math.max(point.y, 0), height)),
    };
  }

  /**
   * Draws each rectangle that is dragged on the picture, and passes it on.
   * @param {SVGSVGElement} screen
   * @param {(rectangle: Rectangle) => void} onDrag
   * @returns {void}
   */
  function watchDrags(screen, onDrag) {
    const outlines = ["halo", "picked"].map((name) => {
      const outline = screen.appendChild(document.createElementNS(screen.namespaceURI, "rect"));
      outline.setAttribute("class", name);
      return outline;
    });
    let anchor = { x: 0, y: 0, clientX: 0, clientY: 0 };
    screen.addEventListener("pointerdown", (event) => {
      if (event.button !== 0) return;
      event.preventDefault();
      screen.setPointerCapture(event.pointerId);
      anchor = { ...pixelUnder(screen, event), clientX: event.clientX, clientY: event.clientY };
    });
    screen.addEventListener("pointermove", (event) => {
      if (!screen.hasPointerCapture(event.pointerId)) return;
      if (Math.hypot(event.clientX - anchor.clientX, event.clientY - anchor.clientY) < MIN_DRAG_PX) return;
      const { x, y } = pixelUnder(screen, event);
      /** @type {Rectangle} */
      const rectangle = {
        x: Math.min(x, anchor.x),
        y: Math.min(y, anchor.y),
        width: Math.abs(x - anchor.x),
        height: Math.abs(y - anchor.y),
      };
      if (rectangle.width === 0 || rectangle.height === 0) return;
      for (const [key, value] of Object.entries(rectangle)) {
        for (const outline of outlines) outline.setAttribute(key, String(value));
      }
      onDrag(rectangle);
    });
  }

  /**
   * @param {string} name
   * @param {Rests} rests
   * @returns {string} The flag, as a shell takes it.
   */
  function flagText(name, rests) {
    const rectangles = Object.values(rests).flatMap((rest) => (rest ? [Object.values(rest).join(",")] : []));
    const value = (name ? `${name}=` : "") + ("at" in rests ? "at:" : "") + rectangles.join(":");
    // A value that starts with a dash would be taken for the next flag.
    const joiner = value.startsWith("-") ? "=" : " ";
    return `--element${joiner}${/^[\w=,:.-]+$/.test(value) ? value : `'${value.split("'").join("'\\''")}'`}`;
  }

  /**
   * @param {string} name
   * @param {Rests} rests
   * @param {{ width: number, height: number }} screen
   * @param {string | undefined} frameRate
   * @returns {string} The elements file.
   */
  function fileText(name, rests, { width, height }, frameRate) {
    return [
      "{",
      `  "version": 1,`,
      `  "screen": ${JSON.stringify({ width, height })},`,
      ...(frameRate ? [`  "frameRate": ${frameRate},`] : []),
      `  "elements": [`,
      `    ${JSON.stringify({ name: name || undefined, ...rests })}`,
      "  ]",
      "}\n",
    ].join("\n");
  }

  /**
   * @param {HTMLElement} picker
   * @param {string} caption
   * @param {number} frameIndex
   * @returns {SVGSVGElement} The picture of one rest, added to the picker with a slider of its own.
   */
  function addRest(picker, caption, frameIndex) {
    const player = part(picker, ".rests", HTMLElement).appendChild(document.createElement("div"));
    player.className = "player";
    player.append(part(picker, "template", HTMLTemplateElement).content.cloneNode(true));
    const title = Object.assign(document.createElement("figcaption"), { textContent: caption });
    part(player, "figure", HTMLElement).prepend(title);
    part(player, "input", HTMLInputElement).valueAsNumber = frameIndex;
    showFrame(player, frameIndex);
    return part(player, ".screen", SVGSVGElement);
  }

  /**
   * @param {HTMLElement} picker
   * @returns {void}
   */
  function setUpPicker(picker) {
    const { before, after, frameRate } = picker.dataset;
    const screens = [addRest(picker, "Before", Number(before)), addRest(picker, "After", Number(after))];
    const nameField = part(picker, ".name", HTMLInputElement);
    const atField = part(picker, ".at", HTMLInputElement);
    /** @type {Rectangle[]} */
    const dragged = [];
    let latest = 0;
    const update = () => {
      if (!dragged[latest]) return;
      // An element that shows only afterwards has come in.
      const rests = atField.checked || !dragged[0] ? { at: dragged[latest] } : { from: dragged[0], to: dragged[1] };
      const name = nameField.value.trim();
      part(picker, ".flag", HTMLTextAreaElement).value = flagText(name, rests);
      part(picker, ".file", HTMLTextAreaElement).value =
        fileText(name, rests, screens[0].viewBox.baseVal, frameRate);
      picker.querySelectorAll("button").forEach((button) => (button.disabled = false));
      picker.querySelectorAll("[role=status]").forEach((status) => (status.textContent = ""));
    };
    [nameField, atField].forEach((field) => field.addEventListener("input", update));
    screens.forEach((screen, index) =>
      watchDrags(screen, (rectangle) => {
        dragged[index] = rectangle;
        latest = index;
        update();
      }),
    );
    picker.querySelectorAll(".copyable").forEach((field) =>
      part(field, "button", HTMLButtonElement).addEventListener("click", () => {
        part(field, "textarea", HTMLTextAreaElement).select();
        // Unlike navigator.clipboard, this works on a CI server that serves the page over plain HTTP.
        const isCopied = document.execCommand("copy");
        part(field, "[role=status]", HTMLElement).textContent = isCopied ? "Copied." : "Selected: copy it.";
      }),
    );
  }

  document.querySelectorAll(".picker").forEach((picker) => setUpPicker(/** @type {HTMLElement} */ (picker)));
  """#
