/** What the build tells the service worker. Paths are from the site's root. */
export interface Release {
  id: string;
  /** For each page ("", "gems/"), every file that it may come to load. */
  pages: Record<string, string[]>;
  /** For each page and file, those that it cannot run without. */
  needs: Record<string, string[]>;
}

/** What a page tells the service worker. Pages of other releases send it too, so it may only grow. */
export interface Visit {
  release: string;
  page: string;
  /** The addresses of what it has loaded. */
  used: string[];
}
