// Asks the helper for something. A failure throws a sentence for the player, with a `status` if the helper refused.

export const NO_ANSWER = "The helper does not answer. Is it still running?";

/** @type {(read: "json" | "text", url: string, options?: RequestInit & { waitMs?: number }) => Promise<any>} */
async function ask(read, url, { waitMs, ...options } = {}) {
  const patience = new AbortController();
  if (waitMs) setTimeout(() => patience.abort(), waitMs);
  let response;
  try {
    response = await fetch(url, { signal: patience.signal, ...options });
    if (response.ok) return await response[read]();
  } catch {
    throw new Error(NO_ANSWER);
  }
  const refusal = await response.json().catch(() => null); // A proxy's own page is no JSON.
  const error = new Error(refusal?.error || `The helper refused that (${response.status}).`);
  throw Object.assign(error, refusal && { status: response.status, isIllegal: Boolean(refusal.illegal) });
}

export const askJson = ask.bind(null, "json");
export const askHtml = ask.bind(null, "text");
