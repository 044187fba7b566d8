int main() {
    while (const auto board = read_board()) {
        PrunedSearch search{*board, Rules{}};
        search.explore(0);
        std::cout << search.best.size() << '\n';
    }
}
