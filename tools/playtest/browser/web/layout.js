/** Runs in the game's frame, and finds what a player could not read, reach or tap. */

import { cutAtTheSide, sidewaysScroll } from "./overflow.js";
import {
  boxOf,
  CONTROLS,
  coverOf,
  cropOf,
  isShown,
  nameOf,
  whileScrolledTo,
  withEveryHit,
} from "./sight.js";

const DIALOGS = 'dialog[open], [role$="dialog"]';
/** CSS pixels each way: the least that WCAG 2.2 allows at level AA. */
const LEAST_TAP = 24;
const MOST_HIDDEN = 0.25;
/** Further off than this, a thing has been put out of sight on purpose. */
const FAR_AWAY = 900;

/**
 * `named` and `places` are what must stay in sight: selectors, and boxes as shares of the canvas.
 * Each fault has a kind, a text, and the boxes of its victim and of any culprit.
 */
export function findFaults({ touch, named, places, unchecked }) {
  const isExempt = (element) => unchecked.some((selector) => element.closest(selector));
  const view = document.getElementById("playkit-view");
  const overflow = sidewaysScroll(view) ?? cutAtTheSide(view, isExempt);
  const faults = withEveryHit((takesTaps) => {
    const modal = [...document.querySelectorAll('[aria-modal="true"], dialog:modal')].findLast(
      isShown,
    );
    const page = { takesTaps, isExempt, touch, isBehind: (one) => modal && !modal.contains(one) };
    const controls = [...document.querySelectorAll(CONTROLS)].filter((one) => isInUse(one, page));
    return [
      ...controls.map((control) => whileScrolledTo(control, () => faultOf(control, page))),
      ...named.flatMap((selector) => faultsOfNamed(selector, page)),
      ...(modal ? [] : places.map((place) => faultOfPlace(place, page))),
    ];
  });
  const isTold = (fault) => fault.kind === "cut-off" && fault.victim === overflow?.victim;
  const found = [overflow, ...faults.filter((fault) => fault && !isTold(fault))].filter(Boolean);
  bringOneIntoView(found);
  return found.map(({ kind, text, victim, culprit }) => {
    return { kind, text, victim: pixelsOf(victim), culprit: pixelsOf(culprit) };
  });
}

function isInUse(control, page) {
  if (!isShown(control) || page.isExempt(control) || page.isBehind(control)) return false;
  const isForTheEye = control.closest('[aria-hidden="true"]') && !control.matches("[data-hold]");
  if (isForTheEye || control.matches(":disabled") || control.closest("[inert]")) return false;
  // One of a pixel or so is there for screen readers alone.
  const { width, height } = boxOf(control);
  return Math.max(width, height) > 2 && !fillsStage(control);
}

function faultOf(control, page) {
  const name = nameOf(control);
  const crop = cropOf(control);
  if (crop && isPutAway(control, crop)) return null;
  if (crop) {
    const how = crop.isWhole ? "lies wholly beyond" : `is cut off by ${crop.pixels} px at`;
    const where = crop.by ? `the edge of ${nameOf(crop.by)}` : "the frame's edge";
    const text = `${name} ${how} ${where}, and no scrolling shows it.`;
    return { kind: "cut-off", text, victim: control, culprit: crop.by };
  }
  const isInADialogAbove = (cover) => cover.closest(DIALOGS)?.contains(control) === false;
  const isExcused = (cover) => page.isExempt(cover) || isInADialogAbove(cover);
  const cover = coverOf(boxOf(control), control, { ...page, isExcused, blocksTaps: true });
  if (cover.share > MOST_HIDDEN && !isOverlay(cover.by, control)) {
    const text = `${name} is ${percent(cover.share)} covered by ${nameOf(cover.by)}.`;
    return { kind: "covered", text, victim: control, culprit: cover.by };
  }
  if (page.touch && isTooSmall(control)) {
    const { width, height } = boxOf(control);
    const size = `${Math.floor(width)}×${Math.floor(height)} px`;
    const text = `${name} is ${size}, and a finger needs ${LEAST_TAP}×${LEAST_TAP}.`;
    return { kind: "too-small", text, victim: control };
  }
  return null;
}

/** A skip link, a folded panel, a drawer that has slid out, or another slide of a carousel. */
function isPutAway(control, crop) {
  if (crop.isFolded || crop.pixels > FAR_AWAY || control.matches('a[href^="#"]')) return true;
  if (crop.by && crop.isSideways && crop.isWhole && !fillsStage(crop.by)) return true;
  for (let one = control; one && one !== crop.by; one = one.parentElement) {
    const { transform, translate } = getComputedStyle(one);
    if (transform === "none" && translate === "none") continue;
    if (cropOf(one)?.isWhole || (crop.by && crop.isSideways && !fillsStage(crop.by))) return true;
  }
  return false;
}

/** A modal that does not say so: it tints the whole stage, and has words or controls on it. */
function isOverlay(cover, victim) {
  const above = [...document.querySelectorAll(`${CONTROLS}, ${DIALOGS}`)].filter(isShown);
  for (const layer of document.querySelectorAll("#playkit-view *")) {
    if (layer.contains(victim) || !fillsStage(layer) || !isShown(layer)) continue;
    const { backgroundColor, backgroundImage, backdropFilter } = getComputedStyle(layer);
    const paint = `${backgroundColor} ${backgroundImage} ${backdropFilter ?? "none"}`;
    if (paint === "rgba(0, 0, 0, 0) none none") continue;
    const holdsCover = layer.contains(cover) || isOver(cover, layer);
    const hasContent = layer.textContent.trim() || above.some((one) => isOver(one, layer));
    if (holdsCover && hasContent && (!victim || isOver(layer, victim, victim))) return true;
  }
  return false;
}

function isOver(upper, lower, at = upper) {
  const { left, top, width, height } = boxOf(at);
  const stack = document.elementsFromPoint(left + width / 2, top + height / 2);
  return stack.includes(upper) && stack.indexOf(upper) < stack.indexOf(lower);
}

function fillsStage(element) {
  const [box, stage] = [boxOf(element), stageBox()];
  return box.width >= stage.width - 2 && box.height >= stage.height - 2;
}

function stageBox() {
  const stage =
    document.querySelector("#playkit-canvas") ?? document.querySelector("#playkit-stage");
  return boxOf(stage).width ? boxOf(stage) : new DOMRect(0, 0, innerWidth, innerHeight);
}

/** A label or a pseudo-element can make the target larger than the control's own box. */
function isTooSmall(control) {
  const isLarge = (one) => Math.min(boxOf(one).width, boxOf(one).height) >= LEAST_TAP - 0.5;
  const targets = [control, ...(control.labels ?? [])];
  if (targets.some(isLarge) || isInASentence(control)) return false;
  const { left, top, width, height } = boxOf(control);
  const [x, y, reach] = [left + width / 2, top + height / 2, LEAST_TAP / 2 - 1];
  return [-reach, reach]
    .flatMap((step) => [
      document.elementsFromPoint(x + step, y),
      document.elementsFromPoint(x, y + step),
    ])
    .some((stack) => !targets.some((target) => stack.includes(target)));
}

function isInASentence(control) {
  const hasWords = (node) => node instanceof Text && node.data.trim();
  const isInline = getComputedStyle(control).display === "inline";
  return isInline && [...control.parentElement.childNodes].some(hasWords);
}

function faultsOfNamed(selector, page) {
  const elements = [...document.querySelectorAll(selector)];
  if (!elements.length) {
    return [{ kind: "scene", text: `in_sight '${selector}' matches no element.` }];
  }
  if (!elements.some(isShown)) {
    return [{ kind: "out-of-sight", text: `${nameOf(elements[0])} is not shown.` }];
  }
  return elements
    .filter((element) => isShown(element) && !page.isBehind(element))
    .map((element) => {
      const bounds = cropOf(element)?.bounds;
      return faultOfSight(nameOf(element), boxOf(element), element, { ...page, bounds });
    });
}

function faultOfPlace({ name, box: [x, y, width, height] }, page) {
  const stage = stageBox();
  const [left, top] = [stage.left + x * stage.width, stage.top + y * stage.height];
  const box = new DOMRect(left, top, width * stage.width, height * stage.height);
  return faultOfSight(name, box, null, { ...page, bounds: stage });
}

function faultOfSight(name, box, element, page) {
  const cover = coverOf(box, element, { ...page, isExcused: page.isExempt });
  if (cover.share + cover.beyond <= MOST_HIDDEN) return null;
  if (cover.by && isOverlay(cover.by, element)) return null;
  const how =
    cover.share > cover.beyond
      ? `${percent(cover.share)} hidden behind ${nameOf(cover.by)}`
      : `${percent(cover.beyond)} beyond the edge`;
  const text = `${name} must stay in sight, and is ${how}.`;
  return { kind: "out-of-sight", text, victim: element ?? box, culprit: cover.by };
}

/** So that the marked picture shows a fault that lies further down the page. */
function bringOneIntoView(faults) {
  const victims = faults.map((fault) => fault.victim).filter(Boolean);
  const isInFrame = (one) => boxOf(one).bottom > 0 && boxOf(one).top < innerHeight;
  if (victims[0] instanceof Element && !victims.some(isInFrame)) {
    whileScrolledTo(victims[0], () => null, { stay: true });
  }
}

function pixelsOf(thing) {
  if (!thing) return null;
  const { left, top, width, height } = boxOf(thing);
  return [left, top, width, height].map(Math.round);
}

function percent(share) {
  return share === 1 ? "wholly" : `${Math.round(100 * share)}%`;
}
