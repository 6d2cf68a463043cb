// JSON as the tool prints it.

#ifndef DECUDA_SUPPORT_JSON_H
#define DECUDA_SUPPORT_JSON_H

#include <nlohmann/json.hpp>

namespace decuda {

using Json = nlohmann::ordered_json;

/// Bytes that are not UTF-8 become replacement characters.
inline std::string toText(const Json &Value) {
  return Value.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

} // namespace decuda

#endif
