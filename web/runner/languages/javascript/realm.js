// Undoes what a program did to globals and built-in prototypes, so that a worker can serve the
// next case too: starting a new one takes far longer than most cases do.

// Taken now, because the program may replace them.
const { defineProperty, deleteProperty, getOwnPropertyDescriptor, ownKeys } = Reflect;
const { getPrototypeOf, setPrototypeOf, isExtensible } = Reflect;
const { is } = Object;

const KEPT_CLASSES = new Set(
  `AbortController AggregateError Array ArrayBuffer Atomics BigInt BigInt64Array BigUint64Array
   Boolean DataView Date Error EvalError Float32Array Float64Array Function Infinity Int16Array
   Int32Array Int8Array Intl Iterator JSON Map Math NaN Number Object Promise Proxy RangeError
   ReferenceError Reflect RegExp Set String Symbol SyntaxError TextDecoder TextEncoder TypeError
   URIError URL Uint16Array Uint32Array Uint8Array Uint8ClampedArray WeakMap WeakRef
   WeakSet`.split(/\s+/),
);
// Node has none of these, and a sloppy program may use the names for its own variables.
const WORKER_ONLY = ["close", "location", "name", "navigator", "origin", "postMessage", "self"];

/** Solutions use none of the browser's hundreds of classes, and watching them would be slow. */
export function dropBrowserGlobals() {
  for (const name of Object.getOwnPropertyNames(globalThis)) {
    if (/^[A-Z]/.test(name) && !KEPT_CLASSES.has(name)) deleteProperty(globalThis, name);
  }
  for (let scope = globalThis; scope; scope = /** @type {any} */ (getPrototypeOf(scope))) {
    for (const name of WORKER_ONLY) deleteProperty(scope, name);
  }
}

/** @param {object} object */
function stateOf(object) {
  const keys = ownKeys(object);
  const properties = keys.map(
    (key) => /** @type {PropertyDescriptor} */ (getOwnPropertyDescriptor(object, key)),
  );
  const prototype = getPrototypeOf(object);
  return { object, prototype, extensible: isExtensible(object), keys, properties };
}

/** @param {PropertyDescriptor} old @param {PropertyDescriptor} [now] */
function isUnchanged(old, now) {
  return (
    now !== undefined &&
    is(old.value, now.value) &&
    old.get === now.get &&
    old.set === now.set &&
    old.writable === now.writable &&
    old.enumerable === now.enumerable &&
    old.configurable === now.configurable
  );
}

/** @param {ReturnType<typeof stateOf>} state @returns {boolean} Whether it could be put back. */
function restore({ object, prototype, extensible, keys, properties }) {
  for (let i = 0; i < keys.length; i++) {
    if (isUnchanged(properties[i], getOwnPropertyDescriptor(object, keys[i]))) continue;
    if (!defineProperty(object, keys[i], properties[i])) return false;
  }
  const present = ownKeys(object);
  for (let i = 0; present.length > keys.length && i < present.length; i++) {
    if (!keys.includes(present[i]) && !deleteProperty(object, present[i])) return false;
  }
  return isExtensible(object) === extensible && setPrototypeOf(object, prototype);
}

/**
 * Records the objects that can be reached from the globals.
 * @param {object[]} shared Others that every run is given.
 * @returns {() => boolean} Puts them back; false if a change cannot be undone, as freezing cannot.
 */
export function recordRealm(shared) {
  const unnamedBuiltIns = [
    [].values(),
    new Map().values(),
    new Set().values(),
    ""[Symbol.iterator](),
    function* () {},
    async () => {},
    async function* () {},
  ];
  /** @type {Set<any>} */
  const reached = new Set([globalThis, unnamedBuiltIns, shared]);
  /** @type {ReturnType<typeof stateOf>[]} */
  const states = [];
  for (const object of reached) {
    const state = stateOf(object);
    states.push(state);
    for (const next of [state.prototype, ...state.properties.map(({ value }) => value)]) {
      // Methods are most of what there is to reach, and no program keeps anything on them.
      const isMethod = typeof next === "function" && !next.prototype && next !== Function.prototype;
      if (Object(next) === next && !isMethod) reached.add(next);
    }
  }
  return () => {
    for (let i = 0; i < states.length; i++) if (!restore(states[i])) return false;
    return true;
  };
}
