// Which of a student's files is graded.
#include "classroom.hpp"

using namespace firenet;
using namespace firenet::exercises;

TEST_CASE("a renamed file is found") {
    for (const std::string name :
         {"spare-keys-1.cpp", "spare-keys (1).cpp", "spare_keys.cpp",
          "10/SpareKeys.cc", "spare-keys - Copy.cpp", "spare-keys.cpp.txt",
          "my spare keys.cpp"}) {
        const Work work =
            work_in({{name, "mine"}, {"two-teams.cpp", ""}}, "spare-keys");
        CHECK(work.source == "mine\n");
        CHECK(work.path == name);
    }
    for (const char* name : {"spare-keys.cpp.saved-1", "spare-keys.hpp",
                             "._spare-keys.cpp", "keys.cpp"})
        CHECK(!work_in({{name, "mine"}}, "spare-keys").source);
}

TEST_CASE("no file is taken for another exercise's") {
    Files files;
    for (const Exercise& exercise : checkout.exercises)
        files[exercise.name + ".cpp"] = "";
    const Classroom room;
    room.hand_in(files);
    for (const Work& work : read_student(room.folder, checkout.exercises).work)
        CHECK(work.unused.empty());
}

TEST_CASE("the very name comes before a like one, and a loose file before a "
          "zipped one") {
    const Work work = work_in({{"pits.cpp", "mine"},
                               {"pits (1).cpp", "other"},
                               {"old.zip", zipped({{"pits.cpp", "old"}})}});
    CHECK(work.source == "mine\n");
    CHECK(work.unused == "  old.zip/pits.cpp\n  pits (1).cpp\n");
}

TEST_CASE("files with equal claims have to agree") {
    CHECK(work_in({{"pits-1.cpp", "x"}, {"pits-2.cpp", "x\r\n"}}).source);
    const Work work = work_in({{"pits-1.cpp", "x"}, {"pits-2.cpp", "y"}});
    CHECK(!work.source);
    CHECK(work.attempt.verdict == Verdict::ambiguous);
}

TEST_CASE_FIXTURE(Classroom,
                  "in a whole copy, only the student's files count") {
    fs::create_directory(folder);
    REQUIRE(test::run_program({"course-exercises", "export", folder / "copy"})
                .succeeded());
    const auto check_all = [&](const fs::path& handed_in, const fs::path& top) {
        const Student student = read_student(handed_in, checkout.exercises);
        for (std::size_t i = 0; i < student.work.size(); ++i) {
            CHECK(student.work[i].path == top / checkout.exercises[i].file());
            CHECK(student.work[i].unused.empty());
        }
    };
    check_all(folder, "copy");
    check_all(folder / "copy", "");
    REQUIRE(cli::run({{CMAKE_PROGRAM, "-E", "tar", "cf", "all.zip",
                       "--format=zip", "copy/code"},
                      "",
                      folder})
                .succeeded());
    fs::remove(folder / "copy" / checkout.named("bishops").file());
    CHECK(!read_student(folder / "copy", {checkout.named("bishops")})
               .work[0]
               .source);
    fs::remove_all(folder / "copy");
    check_all(folder, "all.zip/copy");
}
