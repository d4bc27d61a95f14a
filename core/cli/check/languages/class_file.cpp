#include "class_file.hpp"

#include <map>

namespace snakescope {
namespace {

// Reads zeros past the end, so a damaged file is merely one without `main`.
class Bytes {
 public:
  explicit Bytes(std::string_view bytes) : rest_(bytes) {}

  std::string_view take(std::size_t count) {
    const std::string_view taken = rest_.substr(0, count);
    rest_.remove_prefix(taken.size());
    return taken;
  }

  std::size_t number(std::size_t width) {
    std::size_t value = 0;
    for (const char byte : take(width)) value = value << 8U | static_cast<unsigned char>(byte);
    return value;
  }

 private:
  std::string_view rest_;
};

using Texts = std::map<std::size_t, std::string_view>;

Texts readConstantPool(Bytes& bytes) {
  enum Tag { Utf8 = 1, Long = 5, Double, Class, String, Handle = 15, Type, Module = 19, Package };
  Texts texts;
  for (std::size_t index = 1, count = bytes.number(2); index < count; ++index) {
    switch (bytes.number(1)) {
      case Utf8: texts[index] = bytes.take(bytes.number(2)); break;
      case Long:
      case Double:
        bytes.take(8);
        ++index;  // these fill two slots
        break;
      case Class:
      case String:
      case Type:
      case Module:
      case Package: bytes.take(2); break;
      case Handle: bytes.take(3); break;
      default: bytes.take(4);
    }
  }
  return texts;
}

// Reads a table of fields or of methods.
bool membersIncludeMain(Bytes& bytes, Texts& texts) {
  bool found = false;
  for (std::size_t members = bytes.number(2); members > 0; --members) {
    bytes.take(2);  // access flags
    const std::string_view name = texts[bytes.number(2)];
    const std::string_view type = texts[bytes.number(2)];
    found = found || (name == "main" && (type == "([Ljava/lang/String;)V" || type == "()V"));
    for (std::size_t attributes = bytes.number(2); attributes > 0; --attributes) {
      bytes.take(2);
      bytes.take(bytes.number(4));
    }
  }
  return found;
}

}  // namespace

bool declaresMain(std::string_view classFile) {
  Bytes bytes(classFile);
  bytes.take(8);  // magic number and version
  Texts texts = readConstantPool(bytes);
  bytes.take(6);                     // access flags, this class, its parent
  bytes.take(2 * bytes.number(2));   // interfaces
  membersIncludeMain(bytes, texts);  // the fields
  return membersIncludeMain(bytes, texts);
}

}  // namespace snakescope
