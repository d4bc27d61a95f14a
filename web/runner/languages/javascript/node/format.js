// Node's `util.format` and `util.inspect`, except that long values are not broken into lines.

const MAX_DEPTH = 2;
const MAX_ITEMS = 100;

/** @param {any} value @param {number} depth @returns {string} */
function describe(value, depth) {
  if (typeof value === "string") return `'${JSON.stringify(value).slice(1, -1)}'`;
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value === "function") {
    return value.name ? `[Function: ${value.name}]` : "[Function (anonymous)]";
  }
  if (Object.is(value, -0)) return "-0";
  if (Object(value) !== value || value instanceof Error || value instanceof RegExp) {
    return String(value);
  }
  if (value instanceof Date) return value.toJSON();

  const kind = value.constructor?.name ?? "Object";
  if (depth > MAX_DEPTH) return `[${kind}]`;
  /** @param {unknown} item */
  const inner = (item) => describe(item, depth + 1);
  if (Array.isArray(value)) return list("[", value, inner, "]");
  if (value instanceof Set) return list(`Set(${value.size}) {`, [...value], inner, "}");
  if (value instanceof Map) {
    return list(`Map(${value.size}) {`, [...value], (pair) => pair.map(inner).join(" => "), "}");
  }
  if (ArrayBuffer.isView(value)) {
    const items = Array.from(/** @type {Uint8Array} */ (value));
    return list(`${kind}(${items.length}) [`, items, inner, "]");
  }
  /** @param {string} key */
  const field = (key) => `${/^[a-z_]\w*$/i.test(key) ? key : inner(key)}: ${inner(value[key])}`;
  return list(kind === "Object" ? "{" : `${kind} {`, Object.keys(value), field, "}");
}

/** @template T @param {string} open @param {T[]} items @param {(item: T) => string} show @param {string} close */
function list(open, items, show, close) {
  const shown = items.slice(0, MAX_ITEMS).map(show);
  if (items.length > MAX_ITEMS) shown.push(`... ${items.length - MAX_ITEMS} more items`);
  return shown.length === 0 ? open + close : `${open} ${shown.join(", ")} ${close}`;
}

/** @param {unknown} value */
export function inspect(value) {
  return describe(value, 0);
}

/** @param {unknown} value */
const plain = (value) => (typeof value === "string" ? value : inspect(value));

/** @type {Record<string, (value: any) => string>} */
const PLACEHOLDERS = {
  s: plain,
  d: (value) => inspect(typeof value === "bigint" ? value : Number(value)),
  i: (value) => inspect(typeof value === "bigint" ? value : Number.parseInt(value, 10)),
  f: (value) => inspect(Number.parseFloat(value)),
  j: (value) => JSON.stringify(value),
  o: inspect,
  O: inspect,
  c: () => "",
};

/** @param {unknown[]} values */
export function format(...values) {
  const [first, ...rest] = values;
  if (typeof first !== "string" || rest.length === 0) return values.map(plain).join(" ");
  const filled = first.replace(/%([sdifjoOc%])/g, (placeholder, letter) => {
    if (letter === "%") return "%";
    return rest.length > 0 ? PLACEHOLDERS[letter](rest.shift()) : placeholder;
  });
  return [filled, ...rest.map(plain)].join(" ");
}
