// Students' zip files, sound and unsound.
#include "classroom.hpp"

#include <random>

using namespace firenet;
using namespace firenet::exercises;

namespace {

/// Where an entry of the index has each fact.
constexpr std::size_t flags_at = 8, checksum_at = 16, size_at = 24;

/// The zip file, with four bytes of its last member's entry changed.
std::string claiming(std::string zip, std::size_t at, std::uint32_t number) {
    at += zip.rfind("PK\1\2");
    for (int byte = 0; byte < 4; ++byte, number >>= 8)
        zip[at + byte] = static_cast<char>(number & 0xff);
    return zip;
}

std::string complaint_about(const std::string& zip) {
    const Work work = work_in({{"w.zip", zip}});
    CHECK(!work.source);
    return work.attempt.report;
}

} // namespace

TEST_CASE("zip files are opened three deep") {
    std::string zip = zipped({{"pits.cpp", "mine"}});
    for (int more = 0; more < 2; ++more)
        zip = zipped({{"in.zip", zip}});
    const Work work = work_in({{"w.zip", zip}});
    CHECK(work.source == "mine\n");
    CHECK(work.path == "w.zip/in.zip/in.zip/pits.cpp");
    CHECK(says(complaint_about(zipped({{"in.zip", zip}})), "inside too many"));
}

TEST_CASE("a member's name leads nowhere, and a link is not followed") {
    const cli::ScratchFolder outside;
    const std::string there = outside.path();
    for (const std::string& name :
         {there + "/pits.cpp", "../../../../../../.." + there + "/pits.cpp",
          std::string("link/pits.cpp")}) {
        const std::string zip = zipped({{"link", "-> " + there}, {name, "x"}});
        CHECK(work_in({{"w.zip", zip}}).source == "x\n");
        CHECK(fs::is_empty(outside.path()));
    }
    cli::write_file(there + "/secret", "x");
    CHECK(
        says(complaint_about(zipped({{"pits.cpp", "-> " + there + "/secret"}})),
             "These are links"));
}

TEST_CASE("a zip file that lies about a member is damaged") {
    const std::string zip = zipped({{"pits.cpp", std::string(4 << 20, 'x')}});
    CHECK(says(complaint_about(zip), "over 1 MiB"));
    for (const std::uint32_t size : {0, 10})
        CHECK(says(complaint_about(claiming(zip, size_at, size)), "damaged"));
    const std::string small = zipped({{"pits.cpp", "mine"}});
    CHECK(says(complaint_about(claiming(small, size_at, 9)), "damaged"));
    CHECK(says(complaint_about(claiming(small, checksum_at, 9)), "damaged"));
    CHECK(says(complaint_about(claiming(small, flags_at, 1)), "password"));
}

TEST_CASE("the limits hold for all of a student's zip files together") {
    const std::string inner = zipped({{"in.zip", "x"}});
    const std::string large = claiming(inner, size_at, 200 << 20);
    const Work work = work_in({{"a.zip", large},
                               {"b.zip", large},
                               {"c.zip", zipped({{"pits.cpp", "mine"}})}});
    CHECK(work.source == "mine\n");
    CHECK(says(work.unused, "b.zip/in.zip is too large to unpack"));

    // The last member's entry, many times over.
    const auto repeated = [](const std::string& zip, std::size_t count) {
        const std::size_t start = zip.rfind("PK\1\2");
        const std::size_t end = zip.rfind("PK\5\6");
        std::string longer = zip.substr(0, start);
        for (std::size_t copy = 0; copy < count; ++copy)
            longer += zip.substr(start, end - start);
        return claiming(longer + zip.substr(end), end - start + 12,
                        static_cast<std::uint32_t>(longer.size() - start));
    };
    CHECK(says(complaint_about(repeated(inner, 100'001)), "too many files"));
    const Classroom room;
    room.hand_in("w.zip", claiming(inner, flags_at, 1));
    Unpacker unpacker;
    const Upload locked = list_zip(room.folder / "w.zip", 1).at(0);
    for (int file = 0; file < 500; ++file)
        CHECK_THROWS_WITH(unpacker.text_of(locked), "needs a password");
    CHECK_THROWS_WITH(unpacker.text_of(locked), "is one of too many to unpack");
}

TEST_CASE("a spoiled zip file gives the right text or none") {
    const std::string text = "int the_answer() { return 42; }\n";
    const std::string zip = zipped({{"pits.cpp", text}});
    std::mt19937 random(25);
    int found = 0;
    for (int trial = 0; trial < 60; ++trial) {
        std::string spoiled = zip;
        const std::size_t at = random() % zip.size();
        spoiled[at] = static_cast<char>(random());
        const Work work = work_in({{"w.zip", spoiled}});
        CHECK(work.source.value_or(text) == text);
        found += work.source ? 1 : 0;
    }
    CHECK(found > 0);
    CHECK(found < 60);
}

TEST_CASE_FIXTURE(Classroom,
                  "a broken part of an export costs only its student") {
    hand_in("all.zip", claiming(zipped({{"a/pits.cpp", "mine"},
                                        {"b/work.zip", "no zip file"},
                                        {"c/work.zip", "x"}}),
                                size_at, 1 << 30));
    HandIns all = read_class(folder / "all.zip");
    const auto work_of = [&](const char* student) {
        return find_work(all.at(student).uploads, {checkout.named("pits")})[0];
    };
    CHECK(work_of("a").source == "mine\n");
    CHECK(says(work_of("b").attempt.report, "work.zip is cut short"));
    CHECK(says(work_of("c").attempt.report, "work.zip is too large"));
}
