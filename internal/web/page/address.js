// The page's state lives in the address, after the #, and so is never sent to a server or its logs.

const fields = new URLSearchParams(location.hash.slice(1));

/** @param {string} name */
export const recall = (name) => fields.get(name) ?? "";

/** @param {Record<string, string>} values an empty one is left out */
export function remember(values) {
  for (const [name, value] of Object.entries(values)) {
    if (value) fields.set(name, value);
    else fields.delete(name);
  }
  const readable = fields.toString().replaceAll("%2F", "/").replaceAll("%2C", ",").replaceAll("%3A", ":");
  try {
    history.replaceState(null, "", readable ? `#${readable}` : location.pathname);
  } catch {
    setTimeout(() => remember({}), 1000); // Safari limits how often the address may change
  }
}

addEventListener("hashchange", () => location.reload());
