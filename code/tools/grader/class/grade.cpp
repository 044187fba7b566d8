// ./course grade --class
#include "cli/system/output.hpp"
#include "cli/system/progress.hpp"
#include "tools/grader/class/outputs.hpp"
#include "tools/grader/class/workshop.hpp"
#include "tools/grader/commands.hpp"

#include <algorithm>
#include <cstdlib>
#include <map>
#include <mutex>
#include <thread>

namespace firenet::exercises {
namespace {

/// Calls `job` with each number below `count`, on every core, showing progress.
void in_parallel(std::size_t count,
                 const std::function<void(std::size_t)>& job) {
    std::mutex mutex;
    cli::ProgressLine progress;
    std::size_t next = 0;
    double done = 0;
    std::exception_ptr failure;
    const auto work = [&] {
        for (std::unique_lock lock(mutex); next < count && !failure; ++done) {
            progress("Grading", done / static_cast<double>(count));
            const std::size_t mine = next++;
            lock.unlock();
            std::exception_ptr thrown;
            try {
                job(mine);
            } catch (...) {
                thrown = std::current_exception();
            }
            lock.lock();
            if (thrown) failure = thrown;
        }
    };
    std::vector<std::thread> workers(
        std::max(std::thread::hardware_concurrency(), 1U));
    for (std::thread& worker : workers)
        worker = std::thread(work);
    for (std::thread& worker : workers)
        worker.join();
    if (failure) std::rethrow_exception(failure);
}

/// Makes every attempt that is still to be made, once for identical files.
void grade_all(const Course& course, Results& results) {
    using File =
        std::pair<std::size_t, std::string>; // Its column and its text.
    std::map<File, std::vector<Work*>> handed_in;
    for (Student& student : results.students)
        for (std::size_t column = 0; column < student.work.size(); ++column)
            if (Work& work = student.work[column]; work.source)
                handed_in[{column, *work.source}].push_back(&work);
    cli::complain("Students: " + std::to_string(results.students.size()) +
                  ". Different files to check: " +
                  std::to_string(handed_in.size()) + ".");
    if (handed_in.empty()) return;
    // A compiler that is stopped leaves its temporary files behind.
    const cli::ScratchFolder for_compilers;
    setenv("TMPDIR", fs::absolute(for_compilers.path()).c_str(), 1);
    Workshop workshop(course, results.exercises);
    if (handed_in.size() > 8) workshop.precompile_kit();
    in_parallel(handed_in.size(), [&](std::size_t number) {
        const auto& [file, copies] =
            *std::next(handed_in.begin(), static_cast<int>(number));
        const Exercise& exercise = results.exercises[file.first];
        Attempt attempt = workshop.try_source(exercise, file.second);
        if (lines_of(file.second) == lines_of(course.read(exercise.start())))
            attempt.fault = "the starting file, unchanged";
        for (Work* work : copies)
            work->attempt = attempt;
    });
}

} // namespace

void class_command(const Course& course, const Request& request) {
    Results results{course.chosen(request.words), {}, request.seed.value_or(0)};
    const Outputs outputs{request.csv.value_or("")};
    const fs::path class_path = request.class_folder.value_or("");
    HandIns hand_ins = read_class(class_path);
    outputs.check(course, class_path, hand_ins);
    for (auto& [name, hand_in] : hand_ins)
        results.students.push_back(
            {name, find_work(std::move(hand_in.uploads), results.exercises),
             hand_in.full_names});
    grade_all(course, results);
    outputs.write(results);
    cli::print(summary_of(results) +
               "\nThe sheet:     " + outputs.sheet.string() +
               "\nThis summary:  " + outputs.summary.string() +
               "\nTo hand back:  " + (outputs.reports / "").string() + "\n");
}

} // namespace firenet::exercises
