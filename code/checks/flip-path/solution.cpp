#include "exercises/kit.hpp"

// The path has one more even position than odd ones, so we gain exactly one.
Placement flip_path(const Placement& before, const std::vector<Cell>& path) {
    Placement after = before; // Blockhouses off the path stay.
    for (std::size_t i = 0; i < path.size(); ++i) {
        if (i % 2 == 0)
            after.push_back(path[i]);
        else
            std::erase(after, path[i]);
    }
    return after;
}
