import "../site/page.ts";
