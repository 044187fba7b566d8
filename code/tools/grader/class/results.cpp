#include "tools/grader/class/results.hpp"

#include "tools/grader/class/encoding.hpp"
#include "tools/grader/text.hpp"

#include <map>
#include <set>
#include <sstream>

namespace firenet::exercises {
namespace {

using std::to_string;

constexpr std::string_view byte_order_mark = "\xef\xbb\xbf";

/// A name as a cell that no spreadsheet takes for a formula, or for two cells.
std::string text_cell(const std::string& name) {
    const std::size_t start = name.find_first_not_of(" \t\r\n");
    const bool is_formula =
        start != name.npos && name.find_first_of("=+-@") == start;
    std::string cell = is_formula ? "'" + name : name;
    if (cell.find_first_of(",;\"\t\r\n") == cell.npos) return cell;
    for (auto at = cell.find('"'); at != cell.npos; at = cell.find('"', at + 2))
        cell.insert(at, 1, '"');
    return '"' + cell + '"';
}

std::string total_of(const Student& student) {
    return to_string(
        std::count_if(student.work.begin(), student.work.end(),
                      [](const Work& work) { return work.attempt.passed(); }));
}

std::string summary_at(const Results& results, std::size_t column) {
    std::map<std::string, int> counts;
    int passes = 0;
    for (const Student& student : results.students) {
        const Attempt& attempt = student.work[column].attempt;
        if (attempt.passed())
            ++passes;
        else
            ++counts[std::string(name_of(attempt.verdict)) + ": " +
                     attempt.fault];
    }
    std::multimap<int, std::string, std::greater<>> commonest;
    for (const auto& [fault, count] : counts)
        commonest.emplace(count, fault);
    std::string text = padded(results.exercises[column].name, 18) +
                       to_string(passes) + " of " +
                       to_string(results.students.size()) + " passed\n";
    int others = 0;
    for (const auto& [count, fault] : commonest) {
        if (height_of(text) <= 4)
            text += "    " + padded(to_string(count), 5) + fault + "\n";
        else
            others += count;
    }
    if (others > 0) text += "    " + padded(to_string(others), 5) + "others\n";
    return text;
}

/// A sheet's lines, alike however a spreadsheet has saved them: with no quotes
/// or spaces, and with commas between the cells.
std::vector<std::string> plain_rows(const std::string& sheet) {
    std::string text = normalised(sheet);
    std::erase_if(text, [](char each) { return each == '"' || each == ' '; });
    for (char& letter : text)
        if (letter == ';' || letter == '\t') letter = ',';
    return lines_of(text);
}

/// The student, and the full names that this does not already show.
std::string title_of(const Student& student) {
    std::string names;
    for (const std::string& name : student.full_names)
        if (!student.name.starts_with(name))
            names += (names.empty() ? "" : ", ") + name;
    return one_line(student.name + (names.empty() ? "" : " (" + names + ")"),
                    200);
}

} // namespace

std::string origin_of(const Work& work) {
    return (work.path.empty() ? "" : "from " + work.path + "\n") +
           (work.unused.empty() ? "" : "and not from:\n" + work.unused);
}

std::string sheet_of(const Results& results) {
    const bool has_names = std::any_of(
        results.students.begin(), results.students.end(),
        [](const Student& each) { return !each.full_names.empty(); });
    std::string sheet = "student";
    for (const Exercise& exercise : results.exercises)
        sheet += "," + exercise.name;
    sheet += has_names ? ",total,name\r\n" : ",total\r\n";
    for (const Student& student : results.students) {
        std::string row = text_cell(student.name);
        for (const Work& work : student.work)
            row += "," + std::string(name_of(work.attempt.verdict));
        row += "," + total_of(student) + (has_names ? "," : "");
        if (student.full_names.empty()) sheet += row + "\r\n";
        for (const std::string& name : student.full_names)
            sheet += row + text_cell(name) + "\r\n";
    }
    // Excel reads UTF-8 only after the mark, and ASCII has no need of it.
    if (std::any_of(sheet.begin(), sheet.end(),
                    [](char letter) { return (letter & 0x80) != 0; }))
        sheet.insert(0, byte_order_mark);
    return sheet;
}

bool is_sheet(const std::string& text, const std::vector<Exercise>& exercises) {
    std::set<std::string> columns;
    std::istringstream heading(lower_case(plain_rows(text).at(0)));
    for (std::string cell; std::getline(heading, cell, ',');)
        columns.insert(cell);
    for (const Exercise& exercise : exercises)
        columns.erase(exercise.name);
    columns.erase("name");
    columns.erase("");
    return columns == std::set<std::string>{"student", "total"};
}

bool grades_again(const Results& results, const std::string& earlier) {
    const std::vector<std::string> old_rows = plain_rows(earlier);
    const std::vector<std::string> rows = plain_rows(sheet_of(results));
    // A name may have commas, so a row's student is all before its verdicts.
    const auto student_in = [](const std::string& row) {
        std::size_t end = row.size();
        for (const std::string_view verdict : verdict_names)
            end = std::min(end, row.find("," + std::string(verdict) + ","));
        return row.substr(0, end);
    };
    std::set<std::string> students;
    for (const std::string& row : rows)
        students.insert(student_in(row));
    // The heading has no verdict, so it must be the same throughout.
    return std::all_of(old_rows.begin(), old_rows.end(), [&](const auto& row) {
        return students.contains(student_in(row));
    });
}

std::string page_name(const Student& student, const Exercise& exercise) {
    return student.name.substr(0, 220) + " " + exercise.name + ".html";
}

std::string report_of(const Results& results, const Student& student) {
    std::string text = title_of(student) + ": " + total_of(student) + " of " +
                       to_string(student.work.size()) + " passed\n\n";
    std::string details;
    for (std::size_t i = 0; i < student.work.size(); ++i) {
        const Work& work = student.work[i];
        const std::string& name = results.exercises[i].name;
        const std::string verdict(name_of(work.attempt.verdict));
        text += "  " + padded(name, 18) + verdict + "\n";
        if (work.attempt.passed()) {
            if (work.path != name + ".cpp" || !work.unused.empty())
                for (const std::string& line : lines_of(origin_of(work)))
                    text += "    " + line + "\n";
            continue;
        }
        details += "\n" + std::string(page_width, '=') + "\n" + name + ": " +
                   verdict + "\n" + origin_of(work) + "\n" +
                   work.attempt.report;
        if (work.attempt.replay)
            details += "\nWatch it run: " +
                       one_line(page_name(student, results.exercises[i]), 255) +
                       "\n";
    }
    if (details.empty()) return text;
    return text + how_cells_count +
           "To try the same cases yourself: ./course exercise NAME" +
           (results.seed == 0 ? "" : " --seed " + to_string(results.seed)) +
           "\n" + details;
}

std::string summary_of(const Results& results) {
    std::string text;
    for (std::size_t column = 0; column < results.exercises.size(); ++column)
        text += summary_at(results, column);
    return text;
}

} // namespace firenet::exercises
