// Hands `noteTexts` every text that the page ever shows or gives to a screen reader.
{
  const SPOKEN = /^(title|alt|placeholder|aria-(label|valuetext|description|roledescription))$/;
  const noted = new Set();
  const textsOf = (element) => [
    ...[...element.attributes].filter(({ name }) => SPOKEN.test(name)).map(({ value }) => value),
    // A record is notation, which is the same in every language.
    ...(element.matches("script, noscript, textarea") ? [] : element.childNodes)
      .values()
      .filter((node) => node instanceof Text)
      .map(({ data }) => data),
  ];
  const generated = () =>
    [...document.styleSheets].flatMap((sheet) =>
      [...sheet.cssRules].flatMap(({ cssText }) => cssText.match(/(?<=\scontent: )".*?"/g) ?? []),
    );
  const note = (texts) => {
    const fresh = texts.filter((text) => !noted.has(text) && noted.add(text));
    if (fresh.length) noteTexts(fresh);
  };
  new MutationObserver((changes) => {
    const changed = new Set(changes.map(({ target }) => target.tagName ? target : target.parentElement));
    const added = changes.flatMap(({ addedNodes }) => [...addedNodes]).filter((node) => node.tagName);
    for (const element of added) {
      for (const each of [element, ...element.querySelectorAll("*")]) changed.add(each);
    }
    note([...changed].filter(Boolean).flatMap(textsOf));
  }).observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
  addEventListener("load", () => note(generated()));
}
