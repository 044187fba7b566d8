#include "cli/firenet/commands.hpp"

#include "firenet/board/generators.hpp"
#include "firenet/text/diagnostic.hpp"
#include "firenet/text/write.hpp"
#include "cli/system/files.hpp"
#include "cli/system/output.hpp"

#include <memory>

namespace firenet::cli {
namespace {

/// Everything that decides one board.
struct Recipe {
    int rows;
    int columns;
    Shares shares;
    std::uint64_t seed;
};

struct Family {
    std::string_view name;
    Board (*make)(const Recipe&);
};

constexpr std::array<Family, 7> families{{
    {"random",
     [](const Recipe& r) {
         return random_board(r.rows, r.columns, r.shares, r.seed);
     }},
    {"open", [](const Recipe& r) { return Board(r.rows, r.columns); }},
    {"triangle",
     [](const Recipe& r) { return triangle_board(r.rows, r.columns); }},
    {"stairs", [](const Recipe& r) { return stairs_board(r.rows, r.columns); }},
    {"rooms",
     [](const Recipe& r) { return rooms_board(r.rows, r.columns, r.seed); }},
    {"ladder", [](const Recipe& r) { return ladder_board(r.rows); }},
    {"snake", [](const Recipe& r) { return snake_board(r.rows, r.columns); }},
}};

std::string family_names() {
    std::string names;
    for (const Family& family : families)
        names += (names.empty() ? "" : ", ") + std::string(family.name);
    return names;
}

struct Request {
    std::vector<std::string> family;
    std::optional<std::int64_t> size, rows, columns, seed, count, orientation;
    std::optional<double> walls, pits;
};

void require(bool holds, const std::string& message,
             Status status = bad_input) {
    if (!holds) throw Failure(status, "firenet generate: " + message);
}

const Family& family_of(const Request& request) {
    require(request.family.size() == 1, "name one family: " + family_names());
    for (const Family& family : families)
        if (family.name == request.family[0]) return family;
    throw Failure(bad_input, "firenet generate: there is no family '" +
                                 printable(request.family[0]) +
                                 "'; choose from " + family_names());
}

Recipe recipe_of(const Request& request, const Family& family) {
    require(request.size ? !request.rows && !request.columns
                         : request.rows && request.columns,
            "give either --size N, or both --rows N and --columns N");
    const std::int64_t rows = request.size ? *request.size : *request.rows;
    const std::int64_t columns = request.size ? rows : *request.columns;
    require(rows > 0 && columns > 0, "a side must be at least 1");
    require(rows <= max_cells / columns,
            "the limit is 100 million cells a board", over_limit);
    require(family.name != "ladder" || rows == columns,
            "a ladder is square; give --size");
    require(family.name == "random" || (!request.walls && !request.pits),
            "only the random family takes --walls and --pits");
    const Shares shares{request.walls.value_or(0.2), request.pits.value_or(0)};
    require(shares.walls + shares.pits <= 1 + 1e-9,
            "--walls (0.2 unless given) and --pits are shares, such as 0.3 for "
            "30%, and together at most 1");
    return {static_cast<int>(rows), static_cast<int>(columns), shares,
            static_cast<std::uint64_t>(request.seed.value_or(1))};
}

int generate(const Request& request) {
    const Family& family = family_of(request);
    Recipe recipe = recipe_of(request, family);
    require(request.orientation.value_or(0) < orientations,
            "--orientation is from 0 to 7");
    const auto orientation = static_cast<int>(request.orientation.value_or(0));
    // These orientations swap the sides back.
    if (orientation >= 4) std::swap(recipe.rows, recipe.columns);
    for (std::int64_t made = 0; made < request.count.value_or(1); ++made) {
        Board board = family.make(recipe);
        if (orientation != 0) board = oriented(board, orientation);
        print(to_input(board));
        ++recipe.seed;
    }
    print("0\n");
    return done;
}

} // namespace

Program generate_command() {
    const auto request = std::make_shared<Request>();
    return {"generate",
            "Writes seeded boards, the same on every platform",
            "firenet generate random --size 8 --walls 0.3 --seed 7 --count 2",
            {
                {"FAMILY", "", family_names(), &request->family},
                {"--size", "N", "The side of a square board", &request->size},
                {"--rows", "N", "The height of a rectangle", &request->rows},
                {"--columns", "N", "Its width", &request->columns},
                {"--walls", "SHARE", "random: the share of walls (0.2)",
                 &request->walls},
                {"--pits", "SHARE", "random: the share of pits (0)",
                 &request->pits},
                {"--seed", "N", "random, rooms: the first board's seed (1)",
                 &request->seed},
                {"--count", "N", "How many boards, each with the next seed (1)",
                 &request->count},
                {"--orientation", "N", "Which mirror image or turn, 0 to 7 (0)",
                 &request->orientation},
            },
            [request] { return generate(*request); }};
}

} // namespace firenet::cli
