/// \file
/// The project's one JSON writer. A value is a string that holds its JSON, on
/// one line and without spaces. firenet/draw/json.hpp offers text(), object()
/// and array() to the library's users, hence the namespace.
#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace firenet::json {

/// A string, escaped no more than JSON requires. Requires UTF-8.
std::string plain_text(std::string_view value);

/// A string. It is safe inside an HTML script element.
std::string text(std::string_view value);

/// An object, from names and values that are JSON already.
std::string
object(std::initializer_list<std::pair<std::string_view, std::string>> members);

/// The members of an object, for one that is put together piece by piece.
using Members = std::vector<std::pair<std::string_view, std::string>>;

/// An object with these members, in this order.
std::string object_of(const Members& members);

/// An array of what `write` makes of each item.
template <class Items, class Write>
std::string array(const Items& items, Write write) {
    std::string result = "[";
    for (const auto& item : items) {
        if (result.size() > 1) result += ',';
        result += write(item);
    }
    return result + ']';
}

} // namespace firenet::json
