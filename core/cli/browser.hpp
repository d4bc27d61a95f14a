// Shows an address in the user's browser.
#pragma once

#include <string>

namespace snakescope {

// Tries the programs in BROWSER, then the desktop's opener. False if none of them took it.
bool openInBrowser(const std::string& url);

}  // namespace snakescope
