#include <firenet/solve.hpp>
#include <firenet/text/reader.hpp>

#include <iostream>

int main() {
    firenet::BoardReader reader(firenet::bytes_of("3\n...\n.X.\n...\n"));
    while (const auto sketch = reader.next())
        std::cout << firenet::solve(sketch->board).placement.size() << '\n';
}
