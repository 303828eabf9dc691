const all = (selector, root = document) => [...root.querySelectorAll(selector)];
const visible = (selector) => all(selector).filter((element) => element.offsetParent);
const tools = document.getElementById("tools");
const grayscale = document.getElementById("grayscale");
const viewer = document.getElementById("viewer");

const CLOSE_UP = { aspect: 4 / 3, leastWidth: 48, margin: 12, most: 3 };

function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

function filter() {
  const chosen = new FormData(tools);
  const words = chosen.get("search").toLowerCase().split(" ");
  for (const entry of all("[data-status]")) {
    const facts = entry.dataset;
    const fits = (name) => !chosen.get(name) || !facts[name] || facts[name] === chosen.get(name);
    entry.hidden = !(
      chosen.getAll("status").includes(facts.status) &&
      ["game", "size", "language", "browser"].every(fits) &&
      words.every((word) => facts.title.toLowerCase().includes(word))
    );
  }
  for (const row of all("[data-for]")) row.hidden = document.getElementById(row.dataset.for).hidden;
  const isEmpty = (group) => !group.querySelector("[data-status]:not([hidden])");
  for (const group of all("[data-group]")) group.hidden = isEmpty(group);
  document.getElementById("nothing").hidden = !isEmpty(document);
}

function connectSlider(comparison, regions) {
  const slider = comparison.querySelector(".slider");
  const range = slider.querySelector("input");
  const slide = () => slider.style.setProperty("--at", `${range.value}%`);
  range.addEventListener("input", slide);
  if (regions.length) {
    const [x, , width] = regions[0];
    const whole = comparison.querySelector("[data-role=difference]").getAttribute("width");
    range.value = (100 * (x + width / 2)) / whole;
  }
  slide();
}

/** One change that shows on every card must not crowd out the others. */
function ofDifferentSizes(regions) {
  const size = (box) => String(box.slice(2));
  return regions.filter((box) => regions.find((first) => size(first) === size(box)) === box);
}

/** The same few pixels of all three pictures, large enough to count. */
function closeUp(comparison, [x, y, width, height]) {
  const { aspect, leastWidth, margin } = CLOSE_UP;
  const across = Math.max(leastWidth, width + 2 * margin, (height + 2 * margin) * aspect);
  const left = Math.round(x + (width - across) / 2);
  const top = Math.round(y + (height - across / aspect) / 2);
  const crops = all("[data-role]", comparison).map((source) => {
    const image = make("img", { src: source.src, alt: `${source.alt}, close up` });
    image.dataset.sameAs = source.dataset.role;
    image.style.width = `${(100 * source.getAttribute("width")) / across}%`;
    // Both margins are shares of the crop's width.
    image.style.margin = `${(-100 * top) / across}% 0 0 ${(-100 * left) / across}%`;
    return make("div", { className: across < 200 ? "crop magnified" : "crop" }, image);
  });
  const caption = make("figcaption", {}, `Close up: ${width}×${height} at (${x}, ${y})`);
  return make("figure", {}, caption, ...crops);
}

let viewed = null;

function view(image) {
  viewed = image;
  const large = viewer.querySelector("img");
  Object.assign(large, { src: image.src, alt: image.alt });
  large.dataset.sameAs = image.dataset.role;
  viewer.querySelector("h2").textContent = image.alt;
  if (!viewer.open) viewer.showModal();
}

function viewNext(step) {
  const images = visible(".picture img");
  view(images.at((images.indexOf(viewed) + step) % images.length));
}

function goToCard(step) {
  const cards = visible("article.card");
  const line = Number.parseFloat(getComputedStyle(document.documentElement).scrollPaddingTop);
  const beyond = (card) => step * (card.getBoundingClientRect().top - line) > 2;
  const card = step > 0 ? cards.find(beyond) : cards.findLast(beyond);
  card?.focus({ preventScroll: true });
  card?.scrollIntoView();
}

async function copy(button) {
  try {
    await navigator.clipboard.writeText(button.dataset.copy);
    button.classList.add("copied");
    setTimeout(() => button.classList.remove("copied"), 1200);
  } catch {
    // A report served over plain HTTP has no clipboard.
    prompt("Copy this command:", button.dataset.copy);
  }
}

// Each picture is in the file once, however often it shows.
for (const image of all("img[data-same-as]")) {
  const source = `[data-role=${image.dataset.sameAs}]`;
  image.src = image.closest(`:has(${source})`).querySelector(source).src;
}
for (const comparison of all(".comparison")) {
  const regions = JSON.parse(comparison.dataset.regions);
  connectSlider(comparison, regions);
  const closeUps = ofDifferentSizes(regions)
    .slice(0, CLOSE_UP.most)
    .map((box) => closeUp(comparison, box));
  comparison.querySelector(".close-ups").append(...closeUps);
}

tools.addEventListener("input", filter);
tools.addEventListener("submit", (event) => event.preventDefault());
filter();

addEventListener("click", ({ target }) => {
  const button = target.closest("button");
  if (button?.matches(".picture")) view(button.firstElementChild);
  else if (button?.matches("[data-copy]")) copy(button);
  else if (button?.matches("[data-move]")) viewNext(Number(button.dataset.move));
  else if (button?.matches("[data-gray]")) grayscale.click();
  else if (target.matches("[data-close], #viewer > div")) viewer.close();
});

addEventListener("keydown", (event) => {
  const isTyping = event.target.matches("[type=search], select");
  if (isTyping || event.ctrlKey || event.metaKey || event.altKey) return;
  const keys = viewer.open
    ? { arrowleft: () => viewNext(-1), arrowright: () => viewNext(1) }
    : { j: () => goToCard(1), k: () => goToCard(-1) };
  const action = { ...keys, g: () => grayscale.click() }[event.key.toLowerCase()];
  if (action) event.preventDefault();
  action?.();
});
