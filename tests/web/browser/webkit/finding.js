// Finds elements as Playwright's locators do. A step is a kind and its arguments.

const ROLES = {
  article: "article",
  banner: "body > header",
  button: "button, input[type=button], input[type=submit]",
  cell: "td",
  checkbox: "input[type=checkbox]",
  combobox: "select",
  dialog: "dialog",
  group: "fieldset, details",
  heading: "h1, h2, h3, h4, h5, h6",
  img: "img",
  link: "a[href]",
  list: "ul, ol",
  listitem: "li",
  main: "main",
  navigation: "nav",
  option: "option",
  progressbar: "progress",
  radio: "input[type=radio]",
  region: "section[aria-label], section[aria-labelledby]",
  row: "tr",
  spinbutton: "input[type=number]",
  status: "output",
  table: "table",
  textbox: "textarea, input:not([type]), input[type=text]",
};

const tidy = (text) => text.replace(/\s+/g, " ").trim();
const below = (one, css = "*") => [...one.querySelectorAll(css.replace(/^\s*>/, ":scope >"))];
const isShown = (one) => one.checkVisibility({ visibilityProperty: true }) || getComputedStyle(one).display === "contents";
const isSpoken = (one) => !one.closest("[aria-hidden=true]") && isShown(one.closest("select") ?? one);

function isVisible(one) {
  const box = one.getBoundingClientRect();
  return isShown(one) && box.width > 0 && box.height > 0;
}

function says(text, wanted, exact) {
  if (wanted.pattern) return new RegExp(wanted.pattern, wanted.flags).test(tidy(text));
  return exact ? tidy(text) === tidy(wanted) : tidy(text).toLowerCase().includes(tidy(wanted).toLowerCase());
}

function spoken(node) {
  if (node.nodeType === Node.TEXT_NODE) return node.data;
  if (node.nodeType !== Node.ELEMENT_NODE || !isSpoken(node)) return "";
  const text = node.getAttribute("aria-label") ?? [...node.childNodes].map(spoken).join("");
  return getComputedStyle(node).display === "inline" ? text : ` ${text} `;
}

function labelsOf(one) {
  const named = one.getAttribute("aria-labelledby")?.split(" ").map((id) => document.getElementById(id));
  if (!named && one.hasAttribute("aria-label")) return [one.getAttribute("aria-label")];
  return [...(named ?? one.labels ?? [])].map((label) => label.textContent);
}

const nameOf = (one) => labelsOf(one).join(" ") || spoken(one.querySelector(":scope > legend") ?? one);

const STEPS = {
  css: (one, css) => below(one, css),
  role: (one, role, name, exact, level) =>
    below(one, `[role=${role}], :is(${ROLES[role] ?? ""}):not([role])`).filter(
      (found) => isSpoken(found) && (!name || says(nameOf(found), name, exact)) && (!level || found.matches(`h${level}`)),
    ),
  label: (one, text, exact) => below(one).filter((found) => labelsOf(found).some((label) => says(label, text, exact))),
  text: (one, text, exact) => {
    const has = (found) => says(found.textContent, text, exact);
    return below(one, "body :not(script)").filter((found) => has(found) && ![...found.children].some(has));
  },
  having: (one, text, wanted) => (says(one.textContent, text) === wanted ? [one] : []),
  visible: (one, wanted) => (isVisible(one) === wanted ? [one] : []),
};

function find(steps) {
  let found = [document];
  for (const [kind, ...given] of steps) {
    if (kind === "nth") found = [found.at(given[0])].filter(Boolean);
    else found = [...new Set(found.flatMap((one) => STEPS[kind](one, ...given)))];
  }
  return found;
}

function only(found) {
  if (found.length !== 1) throw new Error(`${found.length} elements match`);
  return found[0];
}
