/// \file
/// `book-facts`: runs one of the book's experiments and prints it as Markdown.
#include "cli/command_line.hpp"
#include "cli/system/output.hpp"
#include "tools/facts/facts.hpp"

namespace firenet::book {

std::string square(int side) {
    return std::to_string(side) + "×" + std::to_string(side);
}

/// Columns of numbers are set flush right.
static std::string markdown(Rows rows) {
    std::vector<std::string> rule;
    for (const std::string& entry : rows[1])
        rule.emplace_back(std::isdigit(entry.back() & 0xFF) ? "---:" : "---");
    rows.insert(rows.begin() + 1, rule);
    std::string text;
    for (const auto& row : rows)
        text += cli::table_row(row);
    return text;
}

} // namespace firenet::book

int main(int argc, char** argv) {
    using namespace firenet;
    cli::Program program{"book-facts", "Prints one of the book's tables.",
                         "book-facts naive-growth"};
    const auto add = [&](const std::string& name, book::Rows (*experiment)()) {
        program.commands.push_back({name, "", "book-facts " + name, {}, [=] {
                                        cli::print(
                                            book::markdown(experiment()));
                                        return 0;
                                    }});
    };
    add("greedy-census", book::greedy_census);
    add("misconceptions", book::misconceptions);
    add("naive-growth", book::naive_growth);
    add("rule-by-rule", book::rule_by_rule);
    add("pruned-growth", book::pruned_growth);
    add("pruned-explosion", book::pruned_explosion);
    add("graph-explosion", book::graph_explosion);
    add("unmarking", book::unmarking);
    add("kuhn-growth", book::kuhn_growth);
    add("phases", book::phases);
    add("dead-ends", book::dead_ends);
    add("queens", book::queens);
    add("best-counts", book::best_counts);
    return cli::run_main(program, argc, argv);
}
