int main() {
    while (const auto board = read_board()) {
        NaiveSearch search{*board};
        search.explore(0);
        std::cout << search.best.size() << '\n';
    }
}
