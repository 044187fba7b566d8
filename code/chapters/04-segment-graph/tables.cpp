/// \file
/// The boards that defeat the pruned search, searched as graphs.
#include "chapters/book_facts.hpp"

namespace firenet::facts {
namespace {

const Experiment graph_explosion("graph-explosion", [] {
    return stacked_rooms(Method::graph_search, 6);
});

} // namespace
} // namespace firenet::facts
