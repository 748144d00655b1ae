// Serves the repository on this machine, for the example page. `make page` runs this file.
import { fileURLToPath } from "node:url";
import { preview } from "vite";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));

/** @typedef {import("vite").Connect.NextHandleFunction} Handler */

/** @type {Handler} Firefox would download a guide that came as Markdown. */
function guidesAsText(request, response, next) {
  if (request.url?.endsWith(".md")) {
    response.setHeader("Content-Type", "text/plain; charset=utf-8");
  }
  next();
}

/**
 * @param {{ folder?: string, port?: number, handlers?: Handler[] }} options
 * The handlers see each request first.
 */
export const serve = ({ folder = ROOT, port = 0, handlers = [] }) =>
  preview({
    configFile: false,
    logLevel: "error",
    appType: "mpa",
    build: { outDir: folder },
    preview: { host: "127.0.0.1", port },
    plugins: [
      {
        name: "handlers",
        configurePreviewServer({ middlewares }) {
          [...handlers, guidesAsText].forEach((handler) => middlewares.use(handler));
        },
      },
    ],
  });

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const server = await serve({ port: 8642 });
  console.log(`Open ${server.resolvedUrls?.local[0]}examples/page/`);
}
