#include "heap_meter.hpp"

#include <algorithm>
#include <cstdlib>
#include <new>

namespace {

// Stands in front of each block, because unsized `delete` is not told the size.
struct alignas(std::max_align_t) Header {
  std::size_t size;
};

std::size_t held = 0;
std::size_t peak = 0;

}  // namespace

void* operator new(std::size_t size) {
  auto* header = static_cast<Header*>(std::malloc(sizeof(Header) + size));
  if (header == nullptr) throw std::bad_alloc();
  header->size = size;
  peak = std::max(peak, held += size);
  return header + 1;
}

void operator delete(void* block) noexcept {
  if (block == nullptr) return;
  Header* header = static_cast<Header*>(block) - 1;
  held -= header->size;
  std::free(header);
}

void operator delete(void* block, std::size_t /*size*/) noexcept { operator delete(block); }

namespace snakescope::bench {

HeapMeter::HeapMeter() : start_(held) { peak = held; }

double HeapMeter::heldBytes() const { return static_cast<double>(held - start_); }
double HeapMeter::peakBytes() const { return static_cast<double>(peak - start_); }

}  // namespace snakescope::bench
