// What a player cannot reach or read on the screen as it stands, as a list of faults.
() => {
  const faults = [];
  const scope = [...document.querySelectorAll("dialog[open]")].pop() ?? document.body;
  const name = (element) => (element.ariaLabel || element.textContent || element.type).slice(0, 40);
  const all = (selector) =>
    [...scope.querySelectorAll(selector)].filter(
      (element) =>
        element.checkVisibility({ visibilityProperty: true }) && !element.closest("[inert]"),
    );
  const scrolls = (element) => getComputedStyle(element).overflowY === "auto";
  // Not scrollIntoView, which also scrolls what a player cannot: a box whose overflow is hidden.
  const scrollTo = (element) => {
    for (let box = element.parentElement; box; box = box.parentElement) {
      if (!scrolls(box)) continue;
      const [inner, outer] = [element.getBoundingClientRect(), box.getBoundingClientRect()];
      box.scrollTop += inner.top + inner.height / 2 - outer.top - outer.height / 2;
      box.scrollLeft += inner.left + inner.width / 2 - outer.left - outer.width / 2;
    }
  };
  const boxes = all("*")
    .filter(scrolls)
    .map((box) => [box, box.scrollLeft, box.scrollTop]);

  for (const [box] of boxes) {
    const sideways = box.scrollWidth > box.clientWidth + 1 && !box.matches(".chips, textarea");
    if (sideways) faults.push(`scrolls sideways: ${name(box)}`);
  }
  for (const control of all(":is(button, input, select, textarea, summary, a):not(#spots *)")) {
    scrollTo(control);
    const { left, right, top, bottom, width, height } = control.getClientRects()[0];
    const whole = control.matches("textarea") || (top > -1 && bottom < innerHeight + 1);
    const hit = document.elementFromPoint(left + width / 2, top + height / 2);
    const spills = control.matches(".button, .offer") && control.scrollWidth > width + 1;
    if (!whole || left < -1 || right > innerWidth + 1) faults.push(`off screen: ${name(control)}`);
    else if (!control.contains(hit)) faults.push(`covered: ${name(control)}`);
    else if (spills) faults.push(`too narrow for its label: ${name(control)}`);
  }
  const table = document.getElementById("table").getBoundingClientRect();
  const bar = document.getElementById("progress")?.getBoundingClientRect();
  if (bar && (bar.left < 0 || bar.right > innerWidth)) faults.push("off screen: the progress bar");
  for (const card of all("#spots .grip")) {
    const { left, right, top, bottom, width } = card.getBoundingClientRect();
    const within = left >= 0 && right <= innerWidth && top >= table.top && bottom <= table.bottom;
    if (!within || width < 10) faults.push("a card is off the table, or tiny");
    if (document.elementFromPoint(left + width / 2, (top + bottom) / 2)?.closest("#voice")) {
      faults.push("a card is under the message");
    }
    if (bar && left < bar.right && right > bar.left && top < bar.bottom && bottom > bar.top) {
      faults.push("a card is under the progress bar");
    }
  }
  for (const [box, x, y] of boxes) box.scrollTo(x, y);
  return [...new Set(faults)];
};
