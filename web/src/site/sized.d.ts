declare module "*?sized" {
  const file: import("./download.ts").SizedFile;
  export default file;
}
