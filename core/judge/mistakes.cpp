#include "mistakes.hpp"
