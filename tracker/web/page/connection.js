// Keeps a stream of updates open while the page can be seen, and says so when it cannot.
// A browser allows a server six connections over all its tabs, so a hidden tab gives its own up.

const SILENCE = 25000; // The server sends something every ten seconds.
const FIRST_WORD = 5000;
const BLINK = 500; // A page that catches up within this is only dimmed.
const RETRIES = [1000, 2000, 4000];
const SELDOM = 30000; // A link can work again, as when an undo brings its trainer back.
let source, probe, timer, catchingUp;
let failures = 0;

function warn(words) {
  if (byId("link").textContent === words) return; // A screen reader would say it again.
  byId("link").textContent = words;
  byId("link").hidden = !words;
}

function after(delay, action) {
  clearTimeout(timer);
  timer = setTimeout(action, delay);
}

function hangUp() {
  source?.close();
  probe?.abort();
  clearTimeout(timer);
  clearTimeout(catchingUp);
}

async function lost() {
  hangUp();
  root.classList.add("stale");
  if (document.hidden) return;
  if (!failures) warn("Out of date: reconnecting to the GM…");
  after(RETRIES[Math.min(failures++, RETRIES.length - 1)], connect);
  probe = new AbortController();
  const answer = await fetch(`${link}/state`, { method: "HEAD", signal: probe.signal }).catch(() => null);
  if (answer?.status !== 404) return;
  warn("This link no longer works: ask the GM for the new one.");
  after(SELDOM, connect);
}

function connect() {
  hangUp();
  source = new EventSource(`${link}/updates?have=${root.dataset.version}`);
  let isNews = false;
  source.onerror = lost;
  source.onmessage = (event) => {
    after(SILENCE, lost);
    clearTimeout(catchingUp);
    failures = 0;
    warn("");
    root.classList.remove("stale");
    apply(JSON.parse(event.data), isNews);
    root.dataset.version = event.lastEventId;
    isNews = true;
  };
  after(FIRST_WORD, lost);
}

function followVisibility() {
  if (document.hidden) return lost();
  connect();
  if (root.matches(".stale") && !failures) catchingUp = setTimeout(warn, BLINK, "Catching up…");
  if (root.matches(".table")) navigator.wakeLock?.request().catch(() => null);
}

document.addEventListener("visibilitychange", followVisibility);
addEventListener("online", followVisibility);
addEventListener("offline", lost);
followVisibility();
