#include "exercises/kit.hpp"

// In the top left room, the corner cell fires at both of the others, and the
// forwards run takes it first. The bottom right room is the same trap turned
// round, for the backwards run. Each run gets 3, and 4 fit.
std::string hard_board() {
    return "..XX/.XXX/XXX./XX..";
}
