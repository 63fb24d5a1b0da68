// What the page and its Python say to each other, whichever host carries it.
window.wire = { sent: [], heard: [], holding: null, held: [] };
{
  const carry = (request, go) => {
    wire.sent.push(request);
    if (wire.holding === request.name) wire.held.push(go);
    else go();
  };

  const hear = (request, reply) => {
    wire.heard.push({ ...request, reply });
    wire.onHeard?.();
  };

  const { fetch } = window;
  window.fetch = async (url, options) => {
    const name = /api\/(\w+)/.exec(url)?.[1];
    if (!name) return fetch(url, options);
    const request = { name, fields: JSON.parse(options?.body ?? "{}") };
    await new Promise((go) => carry(request, go));
    const response = await fetch(url, options);
    response.clone().json().then((reply) => hear(request, reply), () => {});
    return response;
  };

  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (message) {
    if (message.role === "table") {
      let number = 0; // the page's own count upwards
      wire.ask = (name, fields) =>
        new Promise((resolve) => {
          const mine = (number -= 1);
          const hearReply = ({ data }) => {
            const found = data.replies?.find(([answered]) => answered === mine);
            if (found) this.removeEventListener("message", hearReply), resolve(found[1]);
          };
          this.addEventListener("message", hearReply);
          postMessage.call(this, { number: mine, name, fields });
        });
      this.addEventListener("message", ({ data }) => {
        for (const [number, reply] of data.replies ?? []) {
          hear(wire.sent.find((sent) => sent.number === number), reply);
        }
      });
    }
    const go = () => postMessage.call(this, message);
    if (message.name) carry(message, go);
    else go();
  };
}
