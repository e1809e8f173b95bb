"use strict";
// Keeps the page current. tracker/web/updates.py describes the updates.

const root = document.documentElement;
const link = location.pathname;
const byId = (id) => document.getElementById(id);
const SILENCE = 25000; // The server sends something every ten seconds.
const RETRY = 1000;
const CELEBRATION = 4000;
let source, timer, celebration;

function element(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  return template.content.firstElementChild;
}

// Returns the new elements. Those that stay are not moved, so that they keep their focus and their place.
function redraw(region, wanted) {
  const old = [...region.children];
  const now = wanted.map((one) => (typeof one === "number" ? old[one] : element(one)));
  const gone = old.filter((one) => !now.includes(one));
  const unfolded = gone.filter((one) => one.open).map((one) => one.dataset.name);
  const focused = document.activeElement.dataset.title;
  gone.forEach((one) => one.remove());
  now.forEach((one, at) => {
    if (region.children[at] !== one) region.insertBefore(one, region.children[at] ?? null);
    if (one.matches("details") && unfolded.includes(one.dataset.name)) one.open = true;
    if (focused && one.dataset.title === focused) one.focus({ preventScroll: true });
  });
  return now.filter((one) => !old.includes(one));
}

// On a TV nobody can scroll: the order shrinks to fit, and past that it follows the turn.
function fit() {
  const order = byId("order");
  for (let percent = 100; percent >= 55; percent -= 5) {
    order.style.setProperty("--fit", percent / 100);
    if (order.scrollHeight <= order.clientHeight) return;
  }
  order.querySelector("[aria-current]")?.scrollIntoView({ block: "center" });
}

function celebrate(words) {
  const caught = byId("caught");
  caught.lastElementChild.textContent = words;
  caught.hidden = false;
  clearTimeout(celebration);
  celebration = setTimeout(() => (caught.hidden = true), CELEBRATION);
}

function tell(added, turnBefore) {
  const last = [...byId("log").children].slice(-added.length);
  const told = added.filter((one) => last.includes(one)); // An undo brings older lines back into the log.
  const turn = document.querySelector("h1").textContent;
  const news = told.map((one) => one.textContent);
  if (turn !== turnBefore) news.push(turn);
  if (turn !== turnBefore && document.querySelector(".mine")) navigator.vibrate?.(120);
  if (news.length) byId("spoken").textContent = news.join(" ");
  const caught = told.findLast((one) => one.matches(".catch"));
  if (caught) celebrate(caught.textContent);
}

function apply(update, isNews) {
  if ("out" in update && !byId("out")) return location.reload(); // The GM has just revealed this trainer.
  const turnBefore = document.querySelector("h1").textContent;
  const added = {};
  for (const [name, wanted] of Object.entries(update)) added[name] = redraw(byId(name), wanted);
  if (isNews) tell(added.log ?? [], turnBefore);
  if (update.order) fit();
}

function warn(words) {
  byId("link").textContent = words;
  byId("link").hidden = !words;
  root.classList.toggle("stale", Boolean(words));
}

function after(delay, action) {
  clearTimeout(timer);
  timer = setTimeout(action, delay);
}

async function lost() {
  source.close();
  if (byId("link").hidden) warn("Out of date: reconnecting to the GM…");
  after(RETRY, connect);
  const answer = await fetch(`${link}/state`, { method: "HEAD" }).catch(() => null);
  if (answer?.status === 404) warn("This link no longer works: ask the GM for the new one.");
}

function connect() {
  source?.close();
  source = new EventSource(`${link}/updates?have=${root.dataset.version}`);
  let isNews = false;
  source.onerror = lost;
  source.onmessage = (event) => {
    after(SILENCE, lost);
    if (!byId("link").hidden) warn("");
    apply(JSON.parse(event.data), isNews);
    root.dataset.version = event.lastEventId;
    isNews = true;
  };
  after(SILENCE / 5, lost);
}

function wake() {
  if (document.hidden) return;
  connect();
  if (root.matches(".table")) navigator.wakeLock?.request().catch(() => null);
}

document.addEventListener("visibilitychange", wake);
addEventListener("online", connect);
addEventListener("offline", lost);
byId("caught").addEventListener("click", () => (byId("caught").hidden = true));
addEventListener("resize", fit);
fit();
document.hidden ? connect() : wake();
