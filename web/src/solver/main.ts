import "../site/page.ts";
import "./solving.ts";
import "./making.ts";
