"""The site that needs no server: built once, and served from memory under a sub-path."""

import base64
import hashlib
import mimetypes
import pickle
import shutil
import threading
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import build_site
from filelock import FileLock

from support.browser import missing

FOLDER = "/games/manche/"
EVERY = 37  # of a book's deals, one in so many has its opening written out
# Hardly any deal of this can be won, so asking for one keeps the solver searching for 8 s.
HOPELESS = '{"decks":1,"piles":4,"pile_depth":12,"move_runs":false,"spaces":"none"}'
_HAND_IN_SNAPSHOT = """async ([cacheName, url]) => {
  for (let tries = 0; tries < 2000; tries += 1) {
    const kept = await caches.match(url, { cacheName });
    if (kept) return void (await fetch("snapshot", { method: "PUT", body: await kept.blob() }));
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
  throw new Error(`No snapshot was made: ${document.body.innerText}`);
}"""
_TAKE_SNAPSHOT = """async ([cacheName, url, digest]) => {
  const { body } = await fetch("snapshot");
  const headers = { "manche-digest": digest };
  await (await caches.open(cacheName)).put(url, new Response(body, { headers }));
}"""


@cache
def app_files():
    """Compiling takes a quarter of a minute, so it is kept for as long as the sources stand."""
    if not (shutil.which("node") and build_site.PYODIDE.exists()):
        missing("needs Node, and `npm install`")
    pins = [build_site.ROOT / name for name in ("package.json", "constraints.txt")]
    digest = hashlib.sha256()
    for path in sorted(
        [
            *build_site.SOURCE.rglob("*"),
            *build_site.PARTS.glob("pack.*"),
            *build_site.PARTS.rglob("*.txt"),
            *pins,
        ]
    ):
        if path.is_file() and not {"__pycache__", "static"} & set(path.parts):
            digest.update(path.name.encode() + path.read_bytes())
    kept = build_site.ROOT / "build" / "site-python.pickle"
    kept.parent.mkdir(exist_ok=True)
    with FileLock(kept.with_suffix(".lock")):
        made_from, python = pickle.loads(kept.read_bytes()) if kept.exists() else (None, None)
        if made_from != digest.digest():
            python = build_site.python_files() | build_site.pyodide_files()
            kept.write_bytes(pickle.dumps((digest.digest(), python)))
    return build_site.page_files() | build_site.language_files(EVERY) | python


@cache
def site_files():
    return build_site.site_files(app_files())


@cache
def _digest(data):
    return "sha256-" + base64.b64encode(hashlib.sha256(data).digest()).decode()


class StaticHost:
    """It sends no header but the type and the length."""

    def __init__(self, files=None):
        self.files = files or site_files()
        self.asked = []
        self.gate = threading.Event()  # clear it, and Python's own download waits
        self.gate.set()
        host = self

        class Handler(BaseHTTPRequestHandler):
            def do_GET(self):
                name = self.path.partition("?")[0].removeprefix(FOLDER) or "index.html"
                host.asked.append(name)
                if name.endswith(".wasm.xz"):
                    host.gate.wait()
                if self.path == "/favicon.ico":  # for the page of text that `warm` opens
                    self.send_response(204)
                    return self.end_headers()
                if name not in host.files:
                    return self.send_error(404)
                kind = mimetypes.guess_type(name)[0]
                self.send_response(200)
                self.send_header("content-type", kind or "application/octet-stream")
                self.send_header("content-length", str(len(host.files[name])))
                self.end_headers()
                return self.wfile.write(host.files[name])

            def do_PUT(self):
                host.files[self.path.removeprefix(FOLDER)] = self.rfile.read(
                    int(self.headers["content-length"])
                )
                self.send_response(204)
                self.end_headers()

            def log_message(self, *_):
                pass

        class Server(ThreadingHTTPServer):
            request_queue_size = 128

            def handle_error(self, *_):
                pass  # a tab closed in the middle of a download

        self._server = Server(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self._server.server_port}{FOLDER}"
        threading.Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()

    def warm(self, player):
        """Gives a new profile the snapshot that a first visit makes, which halves a test's cost."""
        folder = next(name for name in self.files if name.endswith(".pack.xz")).partition("/")[0]
        place = [f"manche {self.url} {folder}/", f"{self.url}{folder}/snapshot"]
        if "snapshot" not in self.files:
            with player.page.context.browser.new_context(service_workers="block") as first:
                page = first.new_page()
                page.goto(self.url)
                page.evaluate(_HAND_IN_SNAPSHOT, place)
        player.page.goto(f"{self.url}NOTICE.txt")
        player.page.evaluate(_TAKE_SNAPSHOT, [*place, _digest(self.files["snapshot"])])

    def stop(self):
        self.gate.set()
        self._server.shutdown()
        self._server.server_close()
