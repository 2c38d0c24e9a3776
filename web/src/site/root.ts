/** The address of the front page, wherever the site is published. */
export const ROOT = new URL(document.documentElement.dataset.root ?? "./", location.href);
