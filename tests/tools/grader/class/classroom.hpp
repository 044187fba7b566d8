// A class to grade, in a scratch folder.
#pragma once

#include "../common.hpp"
#include "tools/grader/class/layouts.hpp"
#include "tools/grader/class/results.hpp"

namespace firenet::exercises {

/// Texts, by their paths.
using Files = std::map<std::string, std::string>;

inline std::string replaced(std::string text, const std::string& from,
                            const std::string& to) {
    for (auto at = text.find(from); at != text.npos;
         at = text.find(from, at + to.size()))
        text.replace(at, from.size(), to);
    return text;
}

/// The bytes of a zip file. Its names may be any of four bytes or more, since
/// they are put in afterwards. A text that begins `-> ` makes a link.
inline std::string zipped(const Files& files) {
    const cli::ScratchFolder bench;
    std::vector<std::string> words{CMAKE_PROGRAM, "-E",      "tar",
                                   "cf",          "all.zip", "--format=zip"};
    Files names;
    for (const auto& [name, text] : files) {
        std::string stand_in = "#" + std::to_string(names.size());
        stand_in.resize(name.size(), '=');
        names[stand_in] = name;
        words.push_back(stand_in);
        if (text.starts_with("-> "))
            fs::create_symlink(text.substr(3), bench.path() / stand_in);
        else
            cli::write_file(bench.path() / stand_in, text);
    }
    const cli::Finished made = cli::run({words, "", bench.path()});
    REQUIRE_MESSAGE(made.succeeded(), made.errors);
    std::string bytes = cli::read_file(bench.path() / "all.zip");
    for (const auto& [stand_in, name] : names)
        bytes = replaced(bytes, stand_in, name);
    return bytes;
}

inline Files files_in(const fs::path& folder) {
    Files files;
    for (const auto& entry : fs::recursive_directory_iterator(folder))
        files[entry.path().lexically_relative(folder)] =
            entry.is_regular_file() ? cli::read_file(entry) : "";
    return files;
}

struct Classroom {
    cli::ScratchFolder scratch;
    fs::path folder = scratch.path() / "week 1";
    fs::path sheet = scratch.path() / "out/grades.csv";
    fs::path reports = scratch.path() / "out/grades-reports";

    void hand_in(const std::string& path, const std::string& text) const {
        cli::write_file(folder / path, text);
    }

    void hand_in(const Files& files) const {
        for (const auto& [path, text] : files)
            hand_in(path, text);
    }

    cli::Finished grade(std::vector<std::string> words) const {
        words.insert(words.begin(), {"course-exercises", "grade", "--class",
                                     folder, "--csv", sheet});
        return test::run_program(words);
    }

    bool has_row(const std::string& row) const {
        return contains(cli::read_file(sheet), "\r\n" + row + "\r\n");
    }

    std::string report_for(const std::string& student) const {
        return cli::read_file(reports / (student + ".txt"));
    }

    Files contents() const { return files_in(folder); }
};

/// What is found for one exercise in a student's folder of these files.
inline Work work_in(const Files& files, const std::string& exercise = "pits") {
    const Classroom room;
    room.hand_in(files);
    return read_student(room.folder, {checkout.named(exercise)}).work.at(0);
}

} // namespace firenet::exercises
