/// \file
/// The table of problems. A problem that is here has every verb, and is tested.
#include "problems/problem.hpp"
#include "problems/rows.hpp"

#include <algorithm>

namespace firenet::problems {

#define FIRENET_DECLARE(name)                                                  \
    namespace name {                                                           \
    Problem problem();                                                         \
    }
FIRENET_PROBLEMS(FIRENET_DECLARE)

const std::vector<Problem>& table() {
#define FIRENET_CALL(name) name::problem(),
    static const std::vector<Problem> rows{FIRENET_PROBLEMS(FIRENET_CALL)};
    return rows;
}

const Problem& row(std::string_view name) {
    return *std::find_if(table().begin(), table().end(),
                         [&](const Problem& it) { return it.name == name; });
}

} // namespace firenet::problems
