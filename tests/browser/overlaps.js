/** Measures the page as it is drawn, and lists whatever a player could not read or press. */
// biome-ignore lint/correctness/noUnusedVariables: the tests call it in the page
function overlaps() {
  const LEAST_TEXT = 11;
  const LEAST_NAME = 40;
  const LEAST_HAND_GAP = 8;
  const SLACK = 1;
  const BOXES = `playing-card, .button, button, input, .plate, .tag, .badge, .bet, .draws, .pot,
    .dead, .die, .dealer-button, .house-rule, .news p, .toast, .advice, .offline`;
  const found = new Set();

  for (const animation of document.getAnimations()) {
    if (!animation.effect.target.matches(".counting")) animation.finish();
  }

  const box = (left, top, right, bottom) => ({ left, top, right, bottom });
  const wide = (a) => a.right - a.left;
  const high = (a) => a.bottom - a.top;
  const common = (a, b) =>
    box(
      Math.max(a.left, b.left),
      Math.max(a.top, b.top),
      Math.min(a.right, b.right),
      Math.min(a.bottom, b.bottom),
    );
  const solid = (a) => wide(a) > SLACK && high(a) > SLACK;
  const within = (a, b) =>
    wide(a) - wide(common(a, b)) <= SLACK && high(a) - high(common(a, b)) <= SLACK;
  const call = (element, words = element.getAttribute("card") ?? element.textContent) => {
    const seat = element.closest(".seat")?.getAttribute("data-seat");
    const kind = element.matches("card-felt, :not([class])")
      ? element.localName
      : element.classList[0];
    return `${kind} "${words.trim().slice(0, 30)}"${seat ? ` of seat ${seat}` : ""}`;
  };

  /** Each element that is drawn, with its scale and the ancestors that it must stay inside. */
  function* drawn(element, scale, frames) {
    const style = getComputedStyle(element);
    if (style.display === "none" || style.clipPath === "inset(50%)") return;
    if (element.matches(".leaving, details:not([open]) > :not(summary)")) return;
    if (element.localName === "svg" && !element.querySelector("text")) return;
    const { a, b } = element.getScreenCTM?.() ?? new DOMMatrix(style.transform);
    const outer = element.getScreenCTM ? 1 : scale * (Number.parseFloat(style.scale) || 1);
    const own = outer * Math.hypot(a, b);
    const around = style.position === "fixed" ? [] : frames;
    const clips = style.overflow !== "visible";
    const frame = { element, clips, rect: element.getBoundingClientRect() };
    // Only a panel of prose may scroll, and it must show two lines.
    frame.scrolls =
      style.overflowY === "auto" && !element.matches("card-felt") && high(frame.rect) >= 28;
    const inside = clips || element.matches(BOXES) ? [frame, ...around] : around;
    if (style.visibility === "visible") yield { element, scale: own, around, inside };
    for (const child of element.children) yield* drawn(child, own, inside);
  }

  /** What its frames leave of a rectangle. A long name may end in an ellipsis. */
  function seen(whole, name, frames) {
    let rect = whole;
    for (const frame of frames.filter((each) => !within(whole, each.rect))) {
      const shortened = frame.element.matches(".name") && wide(frame.rect) >= LEAST_NAME;
      if (!within(rect, frame.rect) && !frame.scrolls && !shortened) {
        found.add(`${name} is cut off by ${call(frame.element, "")}`);
      }
      if (frame.clips) rect = common(rect, frame.rect);
      if (!solid(rect)) return rect;
    }
    if (!within(rect, box(0, 0, innerWidth, innerHeight))) found.add(`${name} is off the screen`);
    return rect;
  }

  function checkSize(style, scale, name) {
    const size = Number.parseFloat(style.fontSize) * scale;
    if (size < LEAST_TEXT - 0.01) found.add(`${name} is ${size.toFixed(1)} px`);
  }

  const things = [];
  for (const { element, scale, around, inside } of drawn(document.body, 1, [])) {
    if (element.matches(BOXES) && solid(element.getBoundingClientRect())) {
      const name = call(element);
      const rect = seen(element.getBoundingClientRect(), name, around);
      things.push({ element, name, rect, hand: element.closest(".hand") });
    }
    for (const pseudo of ["::before", "::after"]) {
      const style = getComputedStyle(element, pseudo);
      if (/^"[^"]|^attr/.test(style.content)) checkSize(style, scale, call(element, style.content));
    }
    for (const node of element.childNodes) {
      if (node.nodeType !== Node.TEXT_NODE || !node.data.trim()) continue;
      const name = call(element, node.data);
      const range = document.createRange();
      range.selectNode(node);
      const lines = [...range.getClientRects()].filter(solid);
      if (lines.length) checkSize(getComputedStyle(element), scale, name);
      for (const line of lines) {
        // A line's box is taller than its ink.
        const lead = line.height * 0.15;
        const ink = box(line.left, line.top + lead, line.right, line.bottom - lead);
        things.push({ element, name, rect: seen(ink, name, inside), text: true });
      }
    }
  }

  // A plate keeps a corner for its badge or clock, which must still leave its words clear.
  const holds = (a, b) =>
    !a.text &&
    (a.element.contains(b.element) ||
      (a.element.matches(".plate") &&
        a.element.parentElement.contains(b.element.closest(".badge, .clock"))));
  things.forEach((a, index) => {
    for (const b of things.slice(index + 1)) {
      const between = common(a.rect, b.rect);
      if (Math.min(wide(between), high(between)) <= -LEAST_HAND_GAP) continue;
      if (holds(a, b) || holds(b, a) || a.element === b.element) continue;
      if (a.hand && a.hand === b.hand) {
        // The later card of a fan lies on top, and must leave the rank and suit of the one below.
        const marks = [...a.element.querySelectorAll(".rank, .rank + path")];
        if (marks.some((mark) => solid(common(mark.getBoundingClientRect(), b.rect)))) {
          found.add(`${b.name} hides the index of ${a.name}`);
        }
      } else if (solid(between)) found.add(`${a.name} overlaps ${b.name}`);
      else if (a.hand && b.hand) found.add(`${a.name} runs into ${b.name}`);
    }
  });
  for (const { element, name, rect } of things.filter(({ hand }) => hand)) {
    const suit = element.querySelector(".rank + path")?.getBoundingClientRect();
    if (suit && !within(suit, rect)) found.add(`${name} has lost its suit`);
    // The ranks are drawn, at the height of the capitals of a font two thirds of the card's width.
    if (suit && wide(rect) * 0.66 < LEAST_TEXT) found.add(`${name} is too small to read`);
  }
  const { scrollWidth, scrollHeight } = document.documentElement;
  if (scrollWidth > innerWidth || scrollHeight > innerHeight) found.add("the page scrolls");
  return [...found];
}
