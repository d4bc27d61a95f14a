// Read before every program: what GCC's and Visual Studio's libraries have and this one lacks.
// It includes nothing, so that it takes no name from the program. compile/dialect.js renames `gets`,
// `__gcd` and `__lg` to the functions here.
#pragma once

#ifdef __cplusplus
extern "C" {
#endif

// ir/library-calls.js turns these into scanf, fscanf and sscanf.
int scanf_s(const char* format, ...);
int fscanf_s(void* stream, const char* format, ...);
int sscanf_s(const char* text, const char* format, ...);

int __judge_getchar(void) __asm__("getchar");

static inline char* __judge_gets(char* line) {
  char* end = line;
  int next = __judge_getchar();
  if (next < 0) return 0;
  for (; next >= 0 && next != '\n'; next = __judge_getchar()) *end++ = (char)next;
  *end = 0;
  return line;
}

#ifdef __cplusplus
}

namespace std {

template <class Integer>
constexpr Integer __judge_gcd(Integer a, Integer b) {
  return b == 0 ? a : __judge_gcd<Integer>(b, a % b);
}

template <class Integer>
constexpr Integer __judge_lg(Integer n) {
  return 63 - __builtin_clzll(n);
}

}  // namespace std
#endif
