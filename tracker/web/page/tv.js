// On a TV nobody can scroll: the order shrinks to fit, and past that it follows the turn.
function fit() {
  const order = byId("order");
  for (let percent = 100; percent >= 55; percent -= 5) {
    order.style.setProperty("--fit", percent / 100);
    if (order.scrollHeight <= order.clientHeight) return;
  }
  order.querySelector("[aria-current]")?.scrollIntoView({ block: "center" });
}

addEventListener("resize", fit);
addEventListener("redrawn", fit);
fit();
