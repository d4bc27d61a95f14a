// The programs in web/listings/ count rows and columns from 1. A comment marked [0] holds the
// line above it as it reads when they are counted from 0:
//
//   body = {(1, 1)}
//   # [0] body = {(0, 0)}

const LINE_AND_VARIANT = /^(.*\n)( *)(?:\/\/|#) \[0\] (.*\n)/gm;

/** @type {(source: string, isZeroBased: boolean) => string} */
export const countingFrom = (source, isZeroBased) =>
  source.replace(LINE_AND_VARIANT, isZeroBased ? "$2$3" : "$1");
