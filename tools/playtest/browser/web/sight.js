/** Runs in the game's frame, and measures how much of a thing is cropped or covered. */

export const CONTROLS = `a[href], button, input, select, textarea, summary, [role="button"],
  [data-hold], [data-on-click]`;

const SAMPLES = [0.1, 0.3, 0.5, 0.7, 0.9];
/** Paint that is fainter than this lets a thing show through. */
const LEAST_ALPHA = 0.3;
/** Pixels that may be lost to rounding, a border or a pressed look. */
const SLACK = 2;
const PICTURES = "img, video, input, select, textarea, progress, meter, svg :not(g)";

export function boxOf(thing) {
  return thing instanceof Element ? thing.getBoundingClientRect() : thing;
}

export function isShown(element) {
  return element.checkVisibility({ opacityProperty: true, visibilityProperty: true });
}

export function nameOf(element) {
  const classes = [...element.classList].map((name) => `.${name}`).join("");
  const words = element.textContent.trim().slice(0, 30);
  const name = `${element.localName}${element.id && `#${element.id}`}${classes}`;
  return words ? `${name} ("${words}")` : name;
}

/** Over a stage the view lets pointers through, and hit tests would miss its panels. */
export function withEveryHit(look) {
  const takes = (element) => getComputedStyle(element).pointerEvents !== "none";
  const takers = new Set([...document.body.querySelectorAll("*")].filter(takes));
  const style = document.head.appendChild(document.createElement("style"));
  style.textContent = "body * { pointer-events: auto !important }";
  try {
    return look((element) => takers.has(element));
  } finally {
    style.remove();
  }
}

/** What `look` finds, unless a player could scroll the element to where it finds nothing. */
export function whileScrolledTo(element, look, { stay = false } = {}) {
  const scrollers = ancestorsOf(element).filter((one) => scrolls(one).some(Boolean));
  const before = scrollers.map((one) => [one.scrollLeft, one.scrollTop]);
  const found = [];
  for (const share of scrollers.length ? [0.5, 0.05, 0.95] : [null]) {
    for (const scroller of scrollers) scrollWithin(scroller, element, share);
    found.push(look());
    if (!found.at(-1)) break;
  }
  if (!stay) for (const [at, one] of scrollers.entries()) one.scrollTo(...before[at]);
  return found.at(-1) && found[0];
}

function scrollWithin(scroller, element, share) {
  const [box, room, [across, down]] = [boxOf(element), windowOf(scroller), scrolls(scroller)];
  scroller.scrollBy(
    across ? box.left - room.left - (room.width - box.width) * share : 0,
    down ? box.top - room.top - (room.height - box.height) * share : 0,
  );
}

/** Whether a player can scroll it, across and down. A script can scroll what is `hidden` too. */
function scrolls(element) {
  const allowed = element === document.documentElement ? /auto|scroll|visible/ : /auto|scroll/;
  const [across, down] = overflowOf(element).map((value) => allowed.test(value));
  return [
    across && element.scrollWidth > element.clientWidth,
    down && element.scrollHeight > element.clientHeight,
  ];
}

function overflowOf(element) {
  const { overflowX, overflowY } = getComputedStyle(element);
  // The frame takes the body's, unless the root has its own.
  const isTheBodys = element === document.documentElement && overflowY === "visible";
  return isTheBodys ? overflowOf(document.body) : [overflowX, overflowY];
}

function windowOf(element) {
  const isRoot = element === document.documentElement;
  return isRoot ? new DOMRect(0, 0, innerWidth, innerHeight) : boxOf(element);
}

/** Those that can crop or scroll it, from the nearest out. A positioned element escapes some. */
function ancestorsOf(element) {
  const ancestors = [];
  let { position } = getComputedStyle(element);
  for (let one = element.parentElement; one !== document.body; one = one.parentElement) {
    const style = getComputedStyle(one);
    const holdsAll = [style.transform, style.translate, style.filter].some((v) => v !== "none");
    const escapes =
      position === "fixed" || (position === "absolute" && style.position === "static");
    if ((escapes && !holdsAll) || /^(inline|contents)$/.test(style.display)) continue;
    ancestors.push(one);
    position = style.position;
  }
  return position === "fixed" ? ancestors : [...ancestors, document.documentElement];
}

/** The first edge that cuts into it, or null. `by` is null for the frame's own. */
export function cropOf(element) {
  if (!document.body.contains(element.parentElement)) return null;
  const box = boxOf(element);
  const ancestors = ancestorsOf(element);
  let [freeAcross, freeDown] = [false, false];
  for (const one of new Set([...ancestors, document.documentElement])) {
    const isRoot = one === document.documentElement;
    const bounds = windowOf(one);
    const crops = overflowOf(one).map((value) => isRoot || value !== "visible");
    // What is larger than a box that scrolls is seen a part at a time.
    const [across, down] = ancestors.includes(one) ? scrolls(one) : [];
    freeAcross ||= across && box.width > bounds.width;
    freeDown ||= down && box.height > bounds.height;
    const [beside, over] = [
      crops[0] && !freeAcross ? Math.max(bounds.left - box.left, box.right - bounds.right) : 0,
      crops[1] && !freeDown ? Math.max(bounds.top - box.top, box.bottom - bounds.bottom) : 0,
    ];
    if (Math.max(beside, over) <= SLACK) continue;
    return {
      by: isRoot || one.id === "playkit-view" ? null : one,
      bounds,
      pixels: Math.round(Math.max(beside, over)),
      isSideways: beside > over,
      isWhole: beside >= box.width || over >= box.height,
      isFolded: Math.min(bounds.width, bounds.height) <= SLACK,
    };
  }
  return null;
}

/**
 * The share of a box that is covered, what covers most of it, and the share that is beyond
 * `bounds` or the frame. With no `element` the box is a place on the canvas, under all the view.
 */
export function coverOf(box, element, { bounds, isExcused, takesTaps, blocksTaps }) {
  const limits = [windowOf(document.documentElement), bounds].filter(Boolean);
  const isOwn = (one) =>
    element
      ? [element, ...(element.labels ?? [])].some((own) => own.contains(one) || one.contains(own))
      : one.matches("html, body, #playkit-view, #playkit-stage, #playkit-stage canvas");
  const swallowsTaps = (one) => blocksTaps && takesTaps(element) && takesTaps(one);
  const covers = new Map();
  let [points, covered, beyond] = [0, 0, 0];
  for (const across of SAMPLES) {
    for (const down of SAMPLES) {
      const [x, y] = [box.left + across * box.width, box.top + down * box.height];
      if (!limits.every((limit) => holds(limit, x, y))) {
        [points, beyond] = [points + 1, beyond + 1];
        continue;
      }
      const stack = document.elementsFromPoint(x, y);
      const depth = element ? stack.indexOf(element) : stack.length;
      // Outside its rounded corners, or between its lines.
      if (depth < 0) continue;
      points++;
      const cover = stack
        .slice(0, depth)
        .findLast(
          (one) => !isOwn(one) && !isExcused(one) && (swallowsTaps(one) || paints(one, x, y)),
        );
      if (!cover) continue;
      covered++;
      covers.set(cover, (covers.get(cover) ?? 0) + 1);
    }
  }
  const [by] = [...covers].sort((first, second) => second[1] - first[1])[0] ?? [];
  return { share: covered / (points || 1), beyond: beyond / (points || 1), by };
}

function holds({ left, top, right, bottom }, x, y) {
  return x >= left && x < right && y >= top && y < bottom;
}

function paints(element, x, y) {
  let opacity = 1;
  for (let one = element; one; one = one.parentElement) opacity *= getComputedStyle(one).opacity;
  const isSolid = element.matches(PICTURES) || hasWordsAt(element, x, y);
  // A hit outside its box is on a pseudo-element, which may be there only to catch a thumb.
  const parts = holds(boxOf(element), x, y) ? [null] : ["::before", "::after"];
  const alphas = parts.map((part) => alphaOf(getComputedStyle(element, part)));
  return opacity * (isSolid ? 1 : Math.max(...alphas)) >= LEAST_ALPHA;
}

function hasWordsAt(element, x, y) {
  const range = document.createRange();
  return [...element.childNodes].some((node) => {
    if (!(node instanceof Text) || !node.data.trim()) return false;
    range.selectNode(node);
    return [...range.getClientRects()].some((line) => holds(line, x, y));
  });
}

/** Of a gradient, that of its faintest colour: a vignette is clear in the middle. */
function alphaOf({ backgroundColor, backgroundImage }) {
  const alphas = (text) =>
    (text.match(/\b(rgba?|color|oklab|oklch|lab|lch)\([^()]*\)/g) ?? []).map((colour) =>
      Number(colour.match(/(?:^rgba.*,|\/) *([\d.]+)\)/)?.[1] ?? 1),
    );
  const image = backgroundImage === "none" ? 0 : Math.min(1, ...alphas(backgroundImage));
  return Math.max(image, ...alphas(backgroundColor));
}
