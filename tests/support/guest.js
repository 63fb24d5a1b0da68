// Plays the site from inside the page, in a browser that no driver controls, and reports to its host.

const { deal, keys, hopeless, patience } = await (await fetch("plan.json")).json();
const text = (selector) => document.querySelector(selector)?.textContent ?? "";
const report = (body) => fetch("report", { method: "PUT", body });

async function until(what, condition) {
  for (const began = Date.now(); !condition(); await new Promise((go) => setTimeout(go, 20))) {
    if (Date.now() - began > patience) throw new Error(`No ${what}: ${document.body.innerText}`);
  }
}

async function play(from, to) {
  for (let made = from; made < to; made += 1) {
    keys[made].forEach(press);
    await until(`move ${made + 1}`, () => text("#moves") === String(made + 1));
  }
}

function press(key) {
  document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
}

try {
  await until("deal", () => text("#game").includes(`Deal ${deal}`));
  await until("Python", () => !document.querySelector("#progress"));
  if (!sessionStorage.reloaded) {
    await play(0, 5);
    await navigator.serviceWorker.ready;
    sessionStorage.reloaded = "yes";
    location.reload();
  } else {
    await until("resumed game", () => wire.heard.some(({ name }) => name === "watch"));
    await until("five moves", () => text("#moves") === "5");
    await wire.ask("hint", wire.heard.at(-1).fields);
    await play(5, 6);
    // The hint must stop a long search that is under way.
    let searched = false;
    wire.ask("new_game", { game: hopeless }).then(() => (searched = true));
    await new Promise((go) => setTimeout(go, 300));
    press("h");
    await until("hint", () => document.querySelector(".arrow"));
    if (searched) throw new Error("The hint waited for the search");
    await play(6, keys.length);
    await until("win", () => text(".plaque").includes("You won"));
    await report(navigator.serviceWorker.controller ? `won${text("#banners")}` : "not offline");
  }
} catch (error) {
  await report(String(error));
}
