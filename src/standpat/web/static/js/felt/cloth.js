/** The table itself: an eight-sided top with a lacquered rail and a brass inlay. */

import { h, svg } from "../lib/dom.js";

/** @import { Layout } from "./layout.js" */

const MARGINS = {
  wide: { side: 62, top: 66, bottom: 22, rail: 22, cut: 0.3 },
  tall: { side: 10, top: 30, bottom: 12, rail: 11, cut: 0.27 },
  flat: { side: 18, top: 22, bottom: 10, rail: 10, cut: 0.27 },
};

/**
 * An octagon with softened corners, drawn `inset` inside a box.
 * @param {number} width
 * @param {number} height
 * @param {number} cut How much of each corner is cut off the box.
 * @param {number} inset
 */
function octagon(width, height, cut, inset) {
  const [left, top, right, bottom] = [inset, inset, width - inset, height - inset];
  // Less is cut from an inner outline, so that its slanted sides stay parallel.
  const c = cut - inset * (2 - Math.SQRT2);
  // biome-ignore format: one side a line
  const corners = [
    [left + c, top], [right - c, top],
    [right, top + c], [right, bottom - c],
    [right - c, bottom], [left + c, bottom],
    [left, bottom - c], [left, top + c],
  ];
  const curves = corners.map(([x, y], index) => {
    /** @param {number[]} other */
    const towards = ([ox, oy]) => {
      const part = (c * 0.3) / Math.hypot(ox - x, oy - y);
      return `${x + (ox - x) * part} ${y + (oy - y) * part}`;
    };
    return `${towards(corners[(index + 7) % 8])}Q${x} ${y} ${towards(corners[(index + 1) % 8])}`;
  });
  return `M${curves.join("L")}Z`;
}

/**
 * @param {number} x
 * @param {number} y
 * @param {number} radius
 */
function rosette(x, y, radius) {
  const petals = Array.from({ length: 18 }, (_, index) =>
    svg("ellipse", { rx: radius, ry: radius * 0.62, transform: `rotate(${index * 10})` }),
  );
  return svg("g", { class: "rosette", transform: `translate(${x} ${y})` }, ...petals);
}

/** @param {Layout} layout */
export function cloth(layout) {
  const { side, top, bottom, rail, cut } = MARGINS[layout.shape];
  const width = layout.width - 2 * side;
  const height = layout.height - top - bottom;
  const short = Math.min(width, height);
  /** @param {number} inset */
  const outline = (inset) => octagon(width, height, short * cut, inset);
  /**
   * @param {string} name
   * @param {number} inset
   */
  const layer = (name, inset) => {
    const element = h("div", { class: name });
    element.style.clipPath = `path("${outline(inset)}")`;
    return element;
  };
  const floor = svg("svg", { class: "floor", width, height }, svg("path", { d: outline(0) }));
  const trim = svg(
    "svg",
    { class: "trim", width, height },
    svg("path", { class: "rim", d: outline(1) }),
    svg("path", { class: "shade", d: outline(rail + 4) }),
    svg("path", { class: "inlay", d: outline(rail) }),
    svg("path", { class: "studs", d: outline(rail / 2) }),
    svg("path", { class: "pinstripe", d: outline(rail * 2) }),
    rosette(width / 2, layout.middle.y - top, short * 0.26),
  );
  const table = h(
    "div",
    { class: "table-top" },
    floor,
    layer("rail", 0),
    layer("baize", rail),
    trim,
  );
  table.style.inset = `${top}px ${side}px ${bottom}px`;
  return table;
}
