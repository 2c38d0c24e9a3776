// Every page imports this first.
import { notify, sentence } from "./notices.ts";
import { keepForOffline } from "./offline.ts";

function report(error: unknown): void {
  notify(`Something went wrong. ${sentence(error).slice(0, 300)}`, {
    id: "unexpected",
    kind: "problem",
    actions: [{ label: "Reload", run: () => location.reload() }],
  });
}

addEventListener("error", (event) => {
  if (event.error) report(event.error);
});
addEventListener("unhandledrejection", (event) => report(event.reason));

await keepForOffline();
