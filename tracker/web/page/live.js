"use strict";
// Applies updates to the page. tracker/web/updates.py describes the updates.

const root = document.documentElement;
const link = location.pathname;
const byId = (id) => document.getElementById(id);
const CELEBRATION = 4000;
let celebration;

function element(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  return template.content.firstElementChild;
}

// Those that stay are not moved, so that they keep their focus and their place.
function arrange(region, elements) {
  [...region.children].forEach((one) => elements.includes(one) || one.remove());
  elements.forEach((one, at) => region.children[at] === one || region.insertBefore(one, region.children[at] ?? null));
}

// Returns the new elements.
function redraw(region, wanted) {
  const old = [...region.children];
  const now = wanted.map((one) => (typeof one === "number" ? old[one] : element(one)));
  const gone = old.filter((one) => !now.includes(one));
  const unfolded = gone.filter((one) => one.open).map((one) => one.dataset.name);
  const focused = document.activeElement.dataset.ask;
  arrange(region, now);
  now.forEach((one) => {
    if (one.matches("details") && unfolded.includes(one.dataset.name)) one.open = true;
    if (focused && one.dataset.ask === focused) one.focus({ preventScroll: true });
  });
  return now.filter((one) => !old.includes(one));
}

// The server puts a catch in #cheer only while it is news, and takes it out if it is undone.
function celebrate(isFresh) {
  clearTimeout(celebration);
  byId("caught").hidden = !isFresh;
  celebration = setTimeout(() => (byId("caught").hidden = true), CELEBRATION);
}

// What was last spoken always goes, since it may name a row that has been hidden.
function speak(added, turnBefore) {
  const last = [...byId("log").children].slice(-added.length);
  const news = added.filter((one) => last.includes(one)).map((one) => one.textContent); // An undo brings back older lines.
  const turn = document.querySelector("h1").textContent;
  if (turn !== turnBefore) news.push(turn);
  if (turn !== turnBefore && document.querySelector(".mine")) navigator.vibrate?.(120);
  byId("spoken").textContent = news.join(" ");
}

function apply(update, isNews) {
  if (!Object.keys(update).length) return;
  if (!Object.keys(update).every(byId)) return location.reload(); // The GM has just hidden or revealed this trainer.
  const turnBefore = document.querySelector("h1").textContent;
  const added = {};
  for (const [name, wanted] of Object.entries(update)) added[name] = redraw(byId(name), wanted);
  speak((isNews && added.log) || [], turnBefore);
  if (added.cheer) celebrate(isNews && added.cheer.length > 0);
  dispatchEvent(new Event("redrawn"));
}

byId("caught").addEventListener("click", () => celebrate(false));
