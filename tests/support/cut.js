// Words that are cut off, or lie over other words, as a list of faults.
() => {
  const scope = [...document.querySelectorAll("dialog[open]")].pop() ?? document.body;
  const faults = [];
  const lines = [];
  const nodes = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  while (nodes.nextNode()) {
    const { currentNode: node } = nodes;
    const [element, text] = [node.parentElement, node.data.trim()];
    const hidden = element.closest(".unseen, #board, textarea, select, noscript");
    if (!text || hidden || !element.checkVisibility({ visibilityProperty: true })) continue;
    const range = new Range();
    range.selectNode(node);
    for (const { left, right, top, bottom, height } of range.getClientRects()) {
      // A line's box is taller than its letters.
      const line = { left, right, top: top + height / 4, bottom: bottom - height / 4, text };
      let scrolls = false;
      for (let box = element; box.parentElement && !scrolls; box = box.parentElement) {
        const { overflowY } = getComputedStyle(box);
        const edges = box.getBoundingClientRect();
        const beside = left < edges.left - 1 || right > edges.right + 1;
        const beyond = line.top < edges.top || line.bottom > edges.bottom;
        scrolls = overflowY === "auto";
        if (overflowY === "visible" && edges.width !== 1 && !box.matches("button, body")) continue;
        // It is scrolled away, or is only for a screen reader.
        if ((scrolls && (beside || beyond)) || edges.width <= 1) line.away = scrolls = true;
        else if (beside || beyond) faults.push(`cut off: ${text}`);
      }
      if (!line.away) lines.push(line);
    }
  }
  lines.forEach((a, n) => {
    for (const b of lines.slice(n + 1)) {
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      if (across > 1 && a.top < b.bottom && b.top < a.bottom) faults.push(`${a.text} over ${b.text}`);
    }
  });
  return [...new Set(faults)];
};
