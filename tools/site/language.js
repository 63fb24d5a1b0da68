// The build puts this in front of start.js and of the service worker, with LANGUAGES.

/** The setting, or else the first of the browser's languages that Manche has, such as "de". */
function chooseLanguage(setting) {
  var wanted = [setting || ""].concat(navigator.languages || [navigator.language]);
  for (var n = 0; n < wanted.length; n += 1) {
    if (LANGUAGES.indexOf(wanted[n]) >= 0) return wanted[n];
    if (LANGUAGES.indexOf(wanted[n].split("-")[0]) >= 0) return wanted[n].split("-")[0];
  }
  return "en";
}
