import * as plays from "./play.js";

onmessage = async ({ data }: MessageEvent<keyof typeof plays>) => {
  postMessage(await plays[data]());
};
