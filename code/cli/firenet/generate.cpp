#include "cli/firenet/commands.hpp"

#include "firenet/board/generators.hpp"
#include "firenet/text/diagnostic.hpp"
#include "firenet/text/write.hpp"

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

constexpr std::array<Family, 11> families{{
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
    {"pillars",
     [](const Recipe& r) { return pillars_board(r.rows, r.columns, r.seed); }},
    {"organ", [](const Recipe& r) { return organ_board(r.rows, r.columns); }},
    {"yard",
     [](const Recipe& r) { return yard_board(r.rows, r.columns, r.seed); }},
    {"junction",
     [](const Recipe& r) { return junction_board(r.rows, r.columns); }},
}};

std::string family_names() {
    std::string names;
    for (const Family& family : families)
        names += (names.empty() ? "" : ", ") + std::string(family.name);
    return names;
}

struct Order {
    std::vector<std::string> family;
    std::optional<std::int64_t> size, rows, columns, seed, count, orientation;
    std::optional<double> walls, pits;
};

void require(bool holds, const std::string& message,
             Status status = bad_input) {
    if (!holds) throw Failure(status, "firenet generate: " + message);
}

const Family& family_of(const Order& order) {
    require(order.family.size() == 1, "name one family: " + family_names());
    for (const Family& family : families)
        if (family.name == order.family[0]) return family;
    throw Failure(bad_input, "firenet generate: there is no family '" +
                                 printable(order.family[0]) +
                                 "'; choose from " + family_names());
}

Recipe recipe_of(const Order& order, const Family& family) {
    require(order.size ? !order.rows && !order.columns
                       : order.rows && order.columns,
            "give either --size N, or both --rows N and --columns N");
    const std::int64_t rows = order.size ? *order.size : *order.rows;
    const std::int64_t columns = order.size ? rows : *order.columns;
    require(rows > 0 && columns > 0, "a side must be at least 1");
    require(rows <= max_cells / columns,
            "the limit is 100 million cells a board", over_limit);
    require(family.name != "ladder" || rows == columns,
            "a ladder is square; give --size");
    require(family.name == "random" || (!order.walls && !order.pits),
            "only the random family takes --walls and --pits");
    const Shares shares{order.walls.value_or(0.2), order.pits.value_or(0)};
    require(shares.walls + shares.pits <= 1 + 1e-9,
            "--walls (0.2 unless given) and --pits are shares, such as 0.3 for "
            "30%, and together at most 1");
    return {static_cast<int>(rows), static_cast<int>(columns), shares,
            static_cast<std::uint64_t>(order.seed.value_or(1))};
}

void generate(const Order& order) {
    const Family& family = family_of(order);
    Recipe recipe = recipe_of(order, family);
    require(order.orientation.value_or(0) < orientations,
            "--orientation is from 0 to 7");
    const auto orientation = static_cast<int>(order.orientation.value_or(0));
    // These orientations swap the sides back.
    if (orientation >= 4) std::swap(recipe.rows, recipe.columns);
    for (std::int64_t made = 0; made < order.count.value_or(1); ++made) {
        Board board = family.make(recipe);
        if (orientation != 0) board = oriented(board, orientation);
        print(to_input(board));
        ++recipe.seed;
    }
    print("0\n");
}

} // namespace

void add_generate(CLI::App& firenet) {
    CLI::App& app = *firenet.add_subcommand(
        "generate", "Writes seeded boards, the same on every platform");
    app.footer(
        "firenet generate random --size 8 --walls 0.3 --seed 7 --count 2");
    const auto order = std::make_shared<Order>();
    app.add_option("FAMILY", order->family, family_names());
    add_number(app, "--size", order->size, "The side of a square board");
    add_number(app, "--rows", order->rows, "The height of a rectangle");
    add_number(app, "--columns", order->columns, "Its width");
    add_number(app, "--walls", order->walls, "random: the share of walls (0.2)")
        ->type_name("SHARE");
    add_number(app, "--pits", order->pits, "random: the share of pits (0)")
        ->type_name("SHARE");
    add_number(app, "--seed", order->seed,
               "The first board's seed, if the family is random (1)");
    add_number(app, "--count", order->count,
               "How many boards, each with the next seed (1)");
    add_number(app, "--orientation", order->orientation,
               "Which mirror image or turn, 0 to 7 (0)");
    app.callback([order] { generate(*order); });
}

} // namespace firenet::cli
