// On a TV nobody can scroll, so everything is made as large as will fit.

const LEAST = 14; // Pixels.
const STEP = 0.95; // Sizes come in steps, so that a small change seldom moves the whole screen.
const NARROWEST = 15; // A column, in ems.
const WIDE = 24; // A column with room for a bar beside its figure.
const BENCH_SHARE = 0.55; // Of the height that it shares with the log.

const rems = (count) => count * parseFloat(getComputedStyle(root).fontSize);
const spills = (box) => box.scrollWidth > box.clientWidth || box.scrollHeight > box.clientHeight;

function sizes(most, least) {
  const all = [];
  for (let size = most; size > least; size *= STEP) all.push(size);
  return [...all, least];
}

function fitHeading() {
  const head = document.querySelector(".head");
  const fits = (size) => {
    head.style.setProperty("--size", `${size}px`);
    return !spills(head);
  };
  fits(largest(sizes(rems(2.8), rems(0.9)), fits));
}

// Returns whether every row is in view, in the fewest columns that will do.
function layOut(order, size) {
  const ems = order.clientWidth / size;
  order.style.setProperty("--size", `${size}px`);
  for (let columns = 1; columns === 1 || ems / columns >= NARROWEST; columns++) {
    order.style.setProperty("--columns", columns);
    order.classList.toggle("wide", ems / columns >= WIDE);
    if (!spills(order)) return true;
  }
  return false;
}

function largest(choices, fits) {
  let [low, high] = [0, choices.length - 1];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (fits(choices[middle])) high = middle;
    else low = middle + 1;
  }
  return choices[low];
}

// A few rows share out the height that is left.
function spread(order, size) {
  const rows = [...order.children];
  const left = order.getBoundingClientRect().bottom - Math.max(...rows.map((row) => row.getBoundingClientRect().bottom));
  order.style.setProperty("--spare", `${Math.floor(Math.min(left / rows.length, size * 1.5))}px`);
  if (spills(order)) order.style.removeProperty("--spare");
}

function followTheTurn(order) {
  const frame = order.getBoundingClientRect();
  const acting = order.querySelector("[aria-current]") ?? order.firstElementChild;
  order.scrollLeft += acting.getBoundingClientRect().left - frame.left;
  const boxes = [...order.children].map((row) => row.getBoundingClientRect());
  const unseen = boxes.filter((box) => box.left < frame.left - 1 || box.right > frame.right + 1).length;
  byId("more").textContent = unseen ? `${unseen} more out of view` : "";
}

function fitOrder() {
  const order = byId("order");
  byId("more").textContent = "";
  order.style.removeProperty("--spare");
  const size = largest(sizes(rems(2.1), LEAST), (one) => layOut(order, one));
  if (layOut(order, size)) spread(order, size);
  else followTheTurn(order);
}

function fitBench() {
  const bench = byId("resting");
  bench.classList.toggle("brief", bench.offsetHeight > bench.parentElement.clientHeight * BENCH_SHARE);
}

function fit() {
  byId("resting").classList.remove("brief");
  if (!getComputedStyle(root).getPropertyValue("--fixed")) return;
  fitHeading();
  fitOrder();
  fitBench();
}

addEventListener("redrawn", fit);
new ResizeObserver(fit).observe(byId("fight")); // The window may change, and a notice takes room too.
fit();
