/** Runs in the game's frame, and finds what is too wide for it. */

import { CONTROLS, isShown, nameOf } from "./sight.js";

export function sidewaysScroll(view) {
  const { scrollWidth, clientWidth } = document.documentElement;
  if (scrollWidth <= clientWidth) return null;
  const sticksOut = (element) => element.getBoundingClientRect().right > clientWidth + 0.5;
  const elements = [...view.querySelectorAll("*")].filter((one) => !isClipped(one, view));
  const culprit =
    elements.find(sticksOut) ?? elements.findLast((one) => one.scrollWidth > one.clientWidth);
  const cause = culprit ? `, because of ${nameOf(culprit)}` : "";
  const text = `The page is ${scrollWidth} px wide in a frame of ${clientWidth}${cause}.`;
  return { kind: "overflow", text, victim: culprit };
}

/** Over a canvas nothing scrolls, so overflow shows as words or controls cut by the edge. */
export function cutAtTheSide(view, isExempt) {
  for (const element of view.querySelectorAll("*")) {
    if (element.closest('[aria-hidden="true"]') || isClipped(element, view)) continue;
    if (!isShown(element) || isExempt(element)) continue;
    for (const { left, right } of readableBoxes(element)) {
      const beyond = Math.max(-left, right - innerWidth);
      if (beyond > 1 && right > 0 && left < innerWidth) {
        const text = `${nameOf(element)} is cut off by ${Math.round(beyond)} px at the frame's edge.`;
        return { kind: "overflow", text, victim: element };
      }
    }
  }
  return null;
}

function readableBoxes(element) {
  if (element.matches(CONTROLS) || clips(element)) {
    return element.matches(CONTROLS) || element.firstChild instanceof Text
      ? [element.getBoundingClientRect()]
      : [];
  }
  const texts = [...element.childNodes].filter((node) => node instanceof Text && node.data.trim());
  return texts.map((text) => {
    const range = document.createRange();
    range.selectNode(text);
    return range.getBoundingClientRect();
  });
}

/** Inside a strip that is meant to scroll sideways, or a box that crops it within the frame. */
function isClipped(element, view) {
  for (let parent = element.parentElement; parent !== view; parent = parent.parentElement) {
    if (!clips(parent)) continue;
    const { left, right, height } = parent.getBoundingClientRect();
    const fillsFrame = left <= 0 && right >= innerWidth && height >= innerHeight;
    if (!fillsFrame && left >= -1 && right <= innerWidth + 1) return true;
  }
  return false;
}

function clips(element) {
  return getComputedStyle(element).overflowX !== "visible";
}
