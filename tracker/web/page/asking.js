// A trainer's requests. The server draws each form from its line so far, and again whenever that or the table changes.

const dialog = byId("ask");
const form = dialog.firstElementChild;
const PATIENCE = 8000;
let drawn = new Map(); // The form's parts, by the HTML that each came as.
let begun; // The line of the button that opened it.
let loads = 0;
let isOutdated = false; // The form could not be drawn again, and says why.
let tried; // The last line sent from this form, with its ticket. Sent again, it is still one request.

const fields = (selector) => [...form.querySelectorAll(selector)];
const refuse = (words) => (byId("refusal").textContent = words);

// Returns the answer's text, and whether it is a refusal's.
async function call(path, options) {
  try {
    const answer = await fetch(link + path, { ...options, signal: AbortSignal.timeout(PATIENCE) });
    return [await answer.text(), !answer.ok];
  } catch {
    return ["No answer came. Try again: the GM will not get it twice.", true];
  }
}

// Dice count only once each of their kind is filled in with something that it could show.
function lineSoFar() {
  const given = new FormData(form);
  const words = [given.get("line") ?? begun];
  for (const part of byId("parts").children) {
    const placed = [part, ...part.querySelectorAll(":checked, select")].filter((one) => one.name === "_" && one.value);
    if (placed.length) words.push(placed.map((one) => one.value).join(","));
  }
  for (const name of new Set(given.keys())) {
    const values = given.getAll(name).filter(Boolean);
    const isWhole = fields(`[type=number][name="${name}"]`).every((one) => one.value && one.validity.valid);
    if (name !== "line" && name !== "_" && values.length && isWhole) words.push(`${name}=${values.join(",")}`);
  }
  return words.join(" ");
}

function draw(parts) {
  const title = byId("ask-title")?.textContent;
  const typed = fields("[type=number]").map((one) => [one.id, one.value]);
  const focused = document.activeElement;
  const opened = fields("details").some((one) => one.open);
  drawn = new Map(parts.map((html) => [html, drawn.get(html) ?? element(html)]));
  arrange(byId("parts"), [...drawn.values()]);
  const isSame = title === byId("ask-title").textContent;
  for (const [id, value] of typed) {
    const kept = isSame ? value : ""; // Dice that were typed for another roll are not this one's.
    if (byId(id) && byId(id).value !== kept) byId(id).value = kept;
  }
  if (opened) fields("details").forEach((one) => (one.open = true));
  const again = (one) => (focused.id ? one.id === focused.id : one.name === focused.name && one.value === focused.value);
  if (!focused.isConnected) fields("input, select").find(again)?.focus({ preventScroll: true });
}

async function load() {
  const mine = ++loads;
  const [text, isRefused] = await call(`/form?line=${encodeURIComponent(lineSoFar())}`);
  if (mine !== loads || !dialog.open) return;
  if (isRefused || isOutdated) refuse(isRefused ? text : "");
  isOutdated = isRefused;
  if (isRefused) return;
  const isFirst = !drawn.size;
  draw(JSON.parse(text));
  if (!isFirst) return;
  byId("send").disabled = false;
  byId("ask-title").focus();
}

function openForm(line) {
  [begun, tried, drawn] = [line, null, new Map()];
  byId("parts").replaceChildren(...(line ? [] : [byId("free").content.cloneNode(true)]));
  byId("send").disabled = Boolean(line);
  byId("send").textContent = byId("trusted") ? "Send" : "Ask the GM";
  refuse("");
  dialog.showModal();
  if (history.state !== "form") history.pushState("form", ""); // For Back to take. One does for every form.
  if (line) load();
}

// Returns what is still wrong with the form, or nothing.
function lack() {
  for (const boxes of fields("[data-least]")) {
    const count = boxes.querySelectorAll(":checked").length;
    if (count < boxes.dataset.least) {
      boxes.scrollIntoView({ block: "nearest" });
      return `Nothing is chosen under “${boxes.firstElementChild.textContent}”: tap one.`;
    }
    if (boxes.dataset.most && count > boxes.dataset.most) return `Choose no more than ${boxes.dataset.most}.`;
  }
  const filled = new Set(fields("[type=number]").filter((one) => one.value).map((one) => one.name));
  if (filled.has("damage")) filled.add("roll"); // A critical would change the dice.
  const blank = fields("[type=number]").find((one) => !one.value && filled.has(one.name));
  return blank ? `${blank.getAttribute("aria-label")} is missing: give it too, or leave the dice to the tracker.` : "";
}

async function submit(event) {
  event.preventDefault();
  if (refuse(lack())) return;
  const line = lineSoFar();
  if (tried?.line !== line) tried = { line, ticket: crypto.getRandomValues(new Uint32Array(4)).join("") };
  byId("send").disabled = true;
  const [text, isRefused] = await call("/ask", { method: "POST", body: JSON.stringify(tried) });
  byId("send").disabled = false;
  isRefused ? refuse(text) : dialog.close();
}

// A later list with the same name goes by this one, as a count does by what is bought.
function changed({ target }) {
  refuse("");
  if (target.matches("select, [type=checkbox][name=moves]")) {
    const same = fields(`[name="${target.name}"]`);
    for (const one of same.slice(same.indexOf(target) + 1)) {
      one.matches("select") ? (one.value = "") : (one.checked = false);
      drawn.forEach((part, html) => part.contains(one) && drawn.delete(html));
    }
  }
  if (begun && !target.matches("[name=damage], [name=dice]")) load();
}

form.addEventListener("submit", submit);
form.addEventListener("input", changed);
addEventListener("redrawn", () => dialog.open && begun && load());
addEventListener("popstate", () => dialog.close());
document.addEventListener("click", ({ target }) => {
  const { ask, withdraw } = target.closest("button")?.dataset ?? {};
  if (ask !== undefined) openForm(ask);
  else if (withdraw) call(`/ask?which=${withdraw}`, { method: "DELETE" });
  else if (target === dialog || target === byId("cancel")) dialog.close();
});
