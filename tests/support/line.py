"""A bad line between the page and its Python, on either host."""

# Requests wait, in order, while `line.stalled`, and each for `line.lag` ms. With `line.lose`, the
# server gets the next move, and its reply is lost.
BAD_LINE = """(() => {
  const line = (window.line = { stalled: false, lag: 0, lose: false });
  const nap = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
  let queue = Promise.resolve();
  const turn = (name) => {
    return (queue = queue.then(async () => {
      if (line.lag) await nap(line.lag);
      while (line.stalled) await nap(20);
    }));
  };
  const [fetch, post] = [window.fetch, Worker.prototype.postMessage];
  window.fetch = async (url, options) => {
    if (String(url).includes("api/")) await turn(String(url).split("/").pop());
    const response = await fetch(url, options);
    if (!(line.lose && String(url).endsWith("move"))) return response;
    line.lose = false;
    throw new TypeError("Failed to fetch");
  };
  Worker.prototype.postMessage = function (message, ...rest) {
    if (message?.fields) turn(message.name).then(() => post.call(this, message, ...rest));
    else post.call(this, message, ...rest);
  };
})()"""


def on_a_bad_line(player):
    player.page.add_init_script(BAD_LINE)
    return player


def set_line(player, **how):
    player.page.evaluate("(how) => void Object.assign(window.line, how)", how)
