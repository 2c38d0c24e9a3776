import type { Plugin } from "vite";
import { PAGES } from "./pages.ts";

// The browser itself then keeps the promise that nothing comes from another host.
const POLICY = [
  "default-src 'self' blob: data:",
  "script-src 'self' 'wasm-unsafe-eval'",
  "style-src 'self' 'unsafe-inline'",
  "object-src 'none'",
  "base-uri 'none'",
].join("; ");

/** Gives every page the same head, navigation and place for notices, as plain HTML. */
export function shell(): Plugin {
  return {
    name: "parlor:shell",
    transformIndexHtml: {
      order: "pre",
      handler(html, { path, server }) {
        const folder = path.slice(1).replace(/index\.html$/, "");
        const root = folder === "" ? "./" : "../";
        return html
          .replace("<html", `<html data-root="${root}"`)
          .replace(/<span data-repository>(.*?)<\/span>/s, (_, words: string) => toSource(words))
          .replace("<head>", `<head>${head(!server)}`)
          .replace(/<body[^>]*>/, (body) => body + header(root, folder));
      },
    },
  };
}

/** A link, if the build has been told where the repository is. */
function toSource(words: string): string {
  const address = process.env.PARLOR_REPOSITORY;
  return address ? `<a href="${encodeURI(address)}">${words}</a>` : words;
}

function head(published: boolean): string {
  return `
    <meta charset="utf-8" />
    <meta name="viewport" content="width=device-width, initial-scale=1" />
    <meta name="theme-color" content="#0c0728" />
    ${published ? `<meta http-equiv="Content-Security-Policy" content="${POLICY}" />` : ""}
    <link rel="icon" href="/site/look/gem.svg" />
    <link rel="stylesheet" href="/site/look/look.css" />`;
}

function header(root: string, here: string): string {
  const links = PAGES.map(({ name, folder, label }) => {
    const current = folder === here ? ' aria-current="page"' : "";
    return name === "front"
      ? `<a class="brand" href="${root}"${current}><span>${label}</span></a>`
      : `<a href="${root}${folder}"${current}>${label}</a>`;
  });
  return `
    <header class="site-header"><nav aria-label="Parlor">${links.join("")}</nav></header>
    <section id="notices" aria-label="Notices" aria-live="polite"></section>
    <div id="announcer" class="visually-hidden" aria-live="polite" aria-atomic="true"></div>
    <noscript><p class="notice">The games need JavaScript, which is turned off.</p></noscript>`;
}
