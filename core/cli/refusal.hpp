// How a command ends.
#pragma once

#include <exception>
#include <optional>
#include <string>
#include <utility>

#include "../text/message.hpp"

namespace snakescope {

enum class Exit : std::uint8_t { Fine = 0, FoundFailure = 1, BadInput = 2 };

// Thrown when a command cannot go on. main() prints it and ends with Exit::BadInput.
struct Refusal : std::exception {
  explicit Refusal(Message why, std::string quoted = {}, std::optional<Message> whatToDo = {})
      : message(std::move(why)), toolOutput(std::move(quoted)), advice(std::move(whatToDo)) {}

  [[nodiscard]] const char* what() const noexcept override { return message.code.c_str(); }

  Message message;
  std::string toolOutput;  // a compiler's own words, say
  std::optional<Message> advice;
};

}  // namespace snakescope
