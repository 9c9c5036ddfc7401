// What a browser keeps for us. Its storage may be full or switched off, and every page works without it.

/** @param {"localStorage" | "sessionStorage"} storage */
export function recall(storage, key) {
  try {
    return JSON.parse(window[storage].getItem(key));
  } catch {
    return null;
  }
}

/** @param {"localStorage" | "sessionStorage"} storage */
export function remember(storage, key, value) {
  try {
    window[storage].removeItem(key); // Else a value that does not fit would leave an older one.
    if (value) window[storage].setItem(key, JSON.stringify(value));
  } catch {}
}
