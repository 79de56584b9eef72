// The page's state lives in the address, after the #, and so is never sent to a server or its logs.

/** Addresses are kept as bookmarks, so a change in what a field means needs a new version. */
const VERSION = "1";

const linked = new URLSearchParams(location.hash.slice(1));
const fields = (linked.get("v") ?? VERSION) === VERSION ? linked : null;

export function refuseNewerLink() {
  if (!fields) throw new Error("This link is from a newer bestmove. Update the program, or remove the address's end from the #.");
}

/** @param {string} name */
export const recall = (name) => fields?.get(name) ?? "";

/** @param {Record<string, string>} values an empty one is left out */
export function remember(values) {
  if (!fields) return;
  fields.delete("v");
  for (const [name, value] of Object.entries(values)) {
    if (value) fields.set(name, value);
    else fields.delete(name);
  }
  const readable = fields.toString().replaceAll("%2F", "/").replaceAll("%2C", ",").replaceAll("%3A", ":");
  try {
    history.replaceState(null, "", readable ? `#v=${VERSION}&${readable}` : location.pathname);
  } catch {
    setTimeout(() => remember({}), 1000); // Safari limits how often the address may change
  }
}

addEventListener("hashchange", () => location.reload());
