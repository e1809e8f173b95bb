// Keeps a stream of updates open, and says so when it cannot.

const SILENCE = 25000; // The server sends something every ten seconds.
const RETRY = 1000;
let source, timer;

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
document.hidden ? connect() : wake();
