#include "tools/grader/class/outputs.hpp"

#include "cli/system/keeper.hpp"
#include "cli/system/output.hpp"
#include "tools/grader/replay_page.hpp"

namespace firenet::exercises {
namespace {

/// Texts, by the names of their files.
using Papers = std::map<std::string, std::string>;

bool lies_in(const fs::path& path, const fs::path& folder) {
    const auto real = [](const fs::path& given) {
        return fs::weakly_canonical(fs::absolute(given));
    };
    return *real(path).lexically_relative(real(folder)).begin() != "..";
}

Papers papers_to_hand_back(const Results& results) {
    Papers papers;
    for (const Student& student : results.students) {
        papers[student.name.substr(0, 250) + ".txt"] =
            report_of(results, student);
        for (std::size_t column = 0; column < student.work.size(); ++column) {
            const Work& work = student.work[column];
            const Exercise& exercise = results.exercises[column];
            if (work.attempt.replay)
                papers[page_name(student, exercise)] =
                    replay_page(exercise, work.source.value(), work.attempt);
        }
    }
    return papers;
}

/// Empties the folder of all but these papers. What grading did not write goes
/// into a folder beside it.
void clear_out(const fs::path& folder, const Papers& papers,
               const cli::Keeper& keeper) {
    if (!fs::exists(folder)) return;
    const fs::path old = cli::name_for_old(folder);
    const std::vector<fs::path> files{fs::directory_iterator(folder), {}};
    int kept = 0;
    for (const fs::path& file : files) {
        const auto paper = papers.find(file.filename());
        const bool is_current = paper != papers.end() &&
                                fs::is_regular_file(file) &&
                                cli::read_file(file) == paper->second;
        if (is_current || file.filename() == ".DS_Store") continue;
        if (keeper.is_own(file)) {
            fs::remove(file);
            continue;
        }
        fs::create_directory(old);
        fs::rename(file, old / file.filename());
        ++kept;
    }
    if (kept > 0)
        cli::complain("Earlier files of " + folder.filename().string() + " (" +
                      std::to_string(kept) + ") are kept in " +
                      (old / "").string());
}

} // namespace

void Outputs::check(const Course& course, const fs::path& class_path,
                    const HandIns& hand_ins) const {
    if (!sheet.has_filename() || fs::is_directory(sheet))
        throw bad_path(sheet, "is no name for a file.");
    for (const auto& [student, hand_in] : hand_ins)
        for (const Upload& upload : hand_in.uploads) {
            if (!upload.name.empty() || upload.member) continue;
            for (const fs::path& path : {sheet, reports})
                if (lies_in(path, upload.stored))
                    throw bad_path(path, "is in a student's folder. Name a "
                                         "file elsewhere.");
        }
    if (lies_in(class_path, reports))
        throw bad_path(reports, "holds the class, and is where the reports "
                                "would go. Name another file.");
    if (fs::is_directory(summary) ||
        (fs::exists(fs::symlink_status(reports)) && !fs::is_directory(reports)))
        throw bad_path(fs::is_directory(summary) ? summary : reports,
                       "is in the way. Move it, or name another file.");
    if (fs::exists(sheet) &&
        (!fs::is_regular_file(sheet) ||
         (!fs::is_empty(sheet) &&
          !is_sheet(cli::read_file(sheet), course.exercises))))
        throw bad_path(sheet, "exists, and is not a sheet as grading writes "
                              "it: its first line is another, or has a column "
                              "of your own. Name another file.");
    const fs::path parent = fs::absolute(sheet).parent_path();
    fs::create_directories(parent);
    const cli::ScratchFolder can_be_written(parent);
}

void Outputs::write(const Results& results) const {
    const Papers papers = papers_to_hand_back(results);
    cli::stop_if_interrupted();
    const cli::DelayedInterruption until_all_agree;
    cli::Keeper keeper(record);
    if (fs::exists(sheet) && !grades_again(results, cli::read_file(sheet)))
        keeper.disown_all();
    keeper.write(sheet, sheet_of(results));
    keeper.write(summary, summary_of(results));
    clear_out(reports, papers, keeper);
    for (const auto& [name, text] : papers)
        keeper.write(reports / name, text);
}

} // namespace firenet::exercises
