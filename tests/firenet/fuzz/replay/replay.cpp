#include "cli/system/files.hpp"
#include "support/support.hpp"

#include <doctest/doctest.h>

#include <cstdint>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data,
                                      std::size_t size);

using namespace firenet;

// The target aborts when one of its facts fails.
TEST_CASE("the fuzz target's facts hold on every prefix of its corpus") {
    int files = 0;
    for (const auto& entry : std::filesystem::directory_iterator(
             test::source_path("tests/firenet/fuzz/corpus"))) {
        const std::string text = cli::read_file(entry.path());
        const std::vector<std::uint8_t> bytes(text.begin(), text.end());
        for (std::size_t size = 0; size <= bytes.size(); ++size)
            LLVMFuzzerTestOneInput(bytes.data(), size);
        ++files;
    }
    CHECK(files > 0);
}
