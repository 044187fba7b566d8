#include "cli/report.hpp"

#include "firenet/text/write.hpp"
#include "cli/system/output.hpp"

namespace firenet::cli {
namespace {

std::string json(Cell cell) {
    return "[" + std::to_string(cell.row + 1) + "," +
           std::to_string(cell.column + 1) + "]";
}

std::string json(Strip strip) {
    return R"({"from":)" + json(strip.from) + R"(,"to":)" + json(strip.to) +
           "}";
}

template <class Item>
void print_list(const std::string& key, const std::vector<Item>& items) {
    print(",\"" + key + "\":[");
    for (const Item& item : items)
        print((&item == items.data() ? "" : ",") + json(item));
    print("]");
}

void print_in_colour(const std::string& text) {
    for (const char symbol : text) {
        if (symbol == 'B')
            print("\033[1;7mB\033[0m");
        else if (symbol == 'X')
            print("\033[34mX\033[0m");
        else
            print({&symbol, 1});
    }
}

} // namespace

void print_json(const Board& board, const Solution& solution) {
    print(R"({"rows":)" + std::to_string(board.rows()) + R"(,"columns":)" +
          std::to_string(board.columns()) + R"(,"count":)" +
          std::to_string(solution.placement.size()));
    print_list("placement", solution.placement);
    if (solution.cover) print_list("cover", *solution.cover);
    if (solution.forced) print_list("forced", *solution.forced);
    print(R"(,"work":{"steps":)" + std::to_string(solution.steps) + "}}\n");
}

void print_shown(const Board& board, const Solution& solution) {
    print(std::to_string(solution.placement.size()) + "\n");
    const std::string text = to_text(board, solution.placement);
    if (wants_colour())
        print_in_colour(text);
    else
        print(text);
    if (solution.cover)
        for (const Strip strip : *solution.cover)
            print("cover: " + name(strip.from) + " to " + name(strip.to) +
                  "\n");
    if (solution.forced)
        for (const Cell cell : *solution.forced)
            print("forced: " + name(cell) + "\n");
    print("\n");
}

} // namespace firenet::cli
