// Runs before the page's modules, in JavaScript old enough for any browser to read. It chooses the
// language, and turns away a browser that is too old.
(function () {
  var language = chooseLanguage();
  try {
    // The copy that language.js of the page keeps, since the setting itself is in the store.
    language = chooseLanguage(localStorage["language " + new URL("./", location.href).href]);
  } catch (error) {
    // Storage is refused.
  }
  document.documentElement.lang = language;
  var fit =
    window.WebAssembly &&
    window.WebAssembly.Tag &&
    window.Worker &&
    window.HTMLDialogElement &&
    window.DecompressionStream && // with Safari 16.4, as the solver's vector instructions
    window.AbortSignal &&
    window.AbortSignal.timeout &&
    CSS.supports("selector(:has(a))") &&
    CSS.supports("color", "color-mix(in srgb, red, blue)");
  if (fit) return;
  var message = document.createElement("p");
  message.id = "too-old";
  message.style.cssText = "margin:2em;padding:1em;background:#fff;color:#000;font:1.2em sans-serif";
  var site = document.getElementById("site");
  var request = new XMLHttpRequest();
  request.open("GET", JSON.parse(site.text).folder + "words/" + language + "/labels.json");
  request.onload = function () {
    message.textContent = JSON.parse(request.responseText).tooOld;
  };
  request.send();
  document.head.removeChild(site); // so that no worker starts
  document.body.textContent = "";
  document.body.appendChild(message);
})();
