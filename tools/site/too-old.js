// Runs before the page's modules, in a language old enough for any browser to read.
(function () {
  var fit =
    window.WebAssembly &&
    window.WebAssembly.Tag &&
    window.Worker &&
    window.HTMLDialogElement &&
    window.DecompressionStream &&
    window.AbortSignal &&
    window.AbortSignal.timeout &&
    CSS.supports("selector(:has(a))") &&
    CSS.supports("color", "color-mix(in srgb, red, blue)");
  if (fit) return;
  var message = document.createElement("p");
  message.id = "too-old";
  message.style.cssText = "margin:2em;padding:1em;background:#fff;color:#000;font:1.2em sans-serif";
  message.textContent =
    "This browser is too old for Manche, or has WebAssembly switched off. " +
    "Update it, or use a recent Chrome, Firefox or Safari.";
  document.head.removeChild(document.getElementById("site")); // so that no worker starts
  document.body.textContent = "";
  document.body.appendChild(message);
})();
