import { serve } from "../../../tools/serve.js";

/** Serves the built table on a free port for the whole run. Workers inherit its address. */
export default async function serveTable(): Promise<() => void> {
  const { url, close } = await serve(0, { isFixed: true });
  process.env.TABLE_URL = url;
  return close;
}
