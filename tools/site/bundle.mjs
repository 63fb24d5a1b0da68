// node bundle.mjs STATIC OUT STYLESHEET...: joins the page's modules, and its styles.
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const [source, outdir, ...sheets] = process.argv.slice(2);
const both = { absWorkingDir: source, bundle: true, minify: true, logLevel: "error" };
await build({ ...both, entryPoints: ["main.js", "site/worker/main.js"], format: "esm", outdir });
const worker = fileURLToPath(new URL("service-worker.js", import.meta.url));
await build({ ...both, entryPoints: [worker], outdir });
const contents = sheets.map((sheet) => `@import "./${sheet}";`).join("");
await build({
  ...both,
  stdin: { contents, loader: "css", resolveDir: source },
  loader: { ".svg": "file" },
  outfile: `${outdir}/page.css`,
});
