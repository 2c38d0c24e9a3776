export { ParlorError, type ErrorCode } from "../shared/error.js";
