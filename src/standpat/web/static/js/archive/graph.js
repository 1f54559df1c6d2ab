/** The graph of winnings. It is drawn at its box's own size, so its text never shrinks. */

import { fill, h, svg } from "../lib/dom.js";

/** @import { GraphPoint } from "./types.js" */
/** @typedef {{name: string, kind: string, of: (point: GraphPoint) => number}} Series */

const MARGIN = { top: 10, right: 14, bottom: 24 };

/**
 * Round values that cover a range.
 * @param {number} least
 * @param {number} most
 * @param {number} about How many steps.
 */
function ticks(least, most, about, smallest = 0) {
  const rough = Math.max((most - least || 1) / about, smallest);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((times) => times * power >= rough) ?? 10);
  const first = Math.floor(least / step);
  const length = Math.max(Math.ceil(most / step) - first, 1) + 1;
  return Array.from({ length }, (_, index) => (first + index) * step);
}

/**
 * @param {number} value
 * @param {Intl.NumberFormatOptions} [options]
 */
function amount(value, currency = "", options = {}) {
  const cents = currency && Math.abs(value - Math.round(value)) > 1e-6 ? 2 : 0;
  const places = { minimumFractionDigits: cents, maximumFractionDigits: 2, ...options };
  return `${value < -1e-7 ? "−" : ""}${currency}${Math.abs(value).toLocaleString("en", places)}`;
}

/** @param {number} value */
function tickWords(value, currency = "") {
  return amount(value, currency, Math.abs(value) >= 10_000 ? { notation: "compact" } : {});
}

export class Graph {
  /** @type {GraphPoint[]} */
  #points = [];
  /** @type {Series[]} */
  #series = [];
  #currency = "";
  #box;
  #legend;

  /**
   * @param {HTMLElement} box
   * @param {HTMLElement} legend It gives the values under the pointer, or else the last.
   */
  constructor(box, legend) {
    this.#box = box;
    this.#legend = legend;
    new ResizeObserver(() => this.#draw()).observe(box);
  }

  /**
   * @param {GraphPoint[]} points
   * @param {string} currency
   * @param {Series[]} series The first is the winnings.
   */
  show(points, currency, series) {
    this.#points = points;
    this.#currency = currency;
    this.#series = series;
    this.#draw();
  }

  #draw() {
    const { clientWidth: width, clientHeight: height } = this.#box;
    const points = this.#points;
    if (points.length < 2 || !width) return;
    const last = points[points.length - 1];
    const values = this.#series.flatMap(({ of }) => points.map(of));
    const levels = ticks(Math.min(...values), Math.max(...values), height / 55, 0.01);
    const labels = levels.map((level) => tickWords(level, this.#currency));
    const left = 12 + 7 * Math.max(...labels.map(({ length }) => length));
    const [right, floor] = [width - MARGIN.right, height - MARGIN.bottom];
    const span = levels[levels.length - 1] - levels[0];
    /** @param {number} hands */
    const x = (hands) => left + (hands / last[0]) * (right - left);
    /** @param {number} value */
    const y = (value) => floor - ((value - levels[0]) / span) * (floor - MARGIN.top);
    /** @param {Series} series */
    const trace = ({ of }) => points.map((point) => `${x(point[0])},${y(of(point))}`).join(" ");
    const cursor = svg("line", {
      class: "cursor",
      y1: MARGIN.top,
      y2: floor,
      visibility: "hidden",
    });
    const label = `Winnings over ${amount(last[0])} hands, ending at ${amount(last[1], this.#currency)}`;
    const picture = svg(
      "svg",
      { width, height, role: "img", "aria-label": label },
      ...levels.flatMap((level, index) => [
        svg("path", { class: level ? "grid" : "zero", d: `M${left} ${y(level)}H${right}` }),
        svg("text", { x: left - 8, y: y(level) + 4, "text-anchor": "end" }, labels[index]),
      ]),
      ...ticks(0, last[0], width / 90, 1)
        .filter((hands) => hands <= last[0])
        .map((n) => svg("text", { x: x(n), y: height - 5, "text-anchor": "middle" }, tickWords(n))),
      svg("polygon", { class: "area", points: `${trace(this.#series[0])} ${right},${y(0)}` }),
      ...[...this.#series]
        .reverse()
        .map((s) => svg("polyline", { class: s.kind, points: trace(s) })),
      cursor,
    );
    this.#followPointer(picture, cursor, x);
    fill(this.#box, picture);
    this.#read(last);
  }

  /**
   * @param {SVGSVGElement} picture
   * @param {SVGLineElement} cursor
   * @param {(hands: number) => number} x
   */
  #followPointer(picture, cursor, x) {
    const points = this.#points;
    picture.addEventListener("pointermove", ({ clientX }) => {
      const across = clientX - picture.getBoundingClientRect().left;
      /** @param {GraphPoint} point */
      const gap = ([hands]) => Math.abs(x(hands) - across);
      const nearest = points.reduce((best, point) => (gap(point) < gap(best) ? point : best));
      for (const end of ["x1", "x2"]) cursor.setAttribute(end, String(x(nearest[0])));
      cursor.setAttribute("visibility", "visible");
      this.#read(nearest);
    });
    picture.addEventListener("pointerleave", () => {
      cursor.setAttribute("visibility", "hidden");
      this.#read(points[points.length - 1]);
    });
  }

  /** @param {GraphPoint} point */
  #read(point) {
    fill(
      this.#legend,
      h("li", {}, "After hand ", h("strong", {}, amount(point[0]))),
      ...this.#series.map(({ name, kind, of }) =>
        h("li", { class: kind }, `${name} `, h("strong", {}, amount(of(point), this.#currency))),
      ),
    );
  }
}
