// `String.format` and `printf`, with the conversions that solutions use.
import { unsupported } from "../runtime/machine.js";
import { className, exception, J, text } from "../runtime/objects.js";

/** @type {Record<string, string[]>} The primitives that each conversion takes. */
const ACCEPTED = {
  d: ["byte", "short", "int", "long"],
  f: ["float", "double"],
  c: ["byte", "short", "int", "char"],
};

/** @param {string} conversion @param {any} arg @param {string} flags @param {number | undefined} precision */
function convert(conversion, arg, flags, precision) {
  if (conversion === "b") return String(arg instanceof J.Boolean ? arg.value : arg !== null);
  if (conversion === "s" || arg === null) return text(arg).slice(0, precision);
  if (!ACCEPTED[conversion].includes(arg.primitive)) {
    throw exception("IllegalFormatConversionException", `${conversion} != ${className(arg)}`);
  }
  if (conversion === "c") return String.fromCodePoint(arg.value);
  if (!Number.isFinite(Number(arg.value))) return text(arg);
  const digits = conversion === "f" ? (precision ?? 6) : 0;
  const options = { minimumFractionDigits: digits, maximumFractionDigits: digits };
  if (conversion === "d" && !flags.includes(",")) return text(arg);
  return arg.value.toLocaleString("en-US", { ...options, useGrouping: flags.includes(",") });
}

/** @param {string} template @param {any[]} args */
export function format(template, args) {
  let next = 0;
  return template.replace(
    /%([-0,]*)(\d*)(?:\.(\d+))?(.?)/gs,
    (whole, flags, width, precision, conversion) => {
      if (whole === "%n" || whole === "%%") return whole === "%n" ? "\n" : "%";
      const isValid = /^%(-?[1-9]\d*)?(\.\d+s|[sbc])$|^%,?([-0]?[1-9]\d*)?(\.\d+f|[df])$/.test(
        whole,
      );
      if (!isValid) throw unsupported("java.unsupported.syntax", whole);
      if (next >= args.length)
        throw exception("MissingFormatArgumentException", `Format specifier '${whole}'`);
      const value = convert(conversion, args[next++], flags, precision && Number(precision));
      if (flags.includes("-")) return value.padEnd(width);
      if (!flags.includes("0")) return value.padStart(width);
      return value.startsWith("-")
        ? `-${value.slice(1).padStart(width - 1, "0")}`
        : value.padStart(width, "0");
    },
  );
}
