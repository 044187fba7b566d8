#include "tools/exam/pages.hpp"

#include "cli/system/files.hpp"
#include "firenet/text/write.hpp"
#include "tools/exam/markup.hpp"

#include <sstream>

namespace firenet::exam {
namespace {

using problems::exam::Grid, problems::exam::Part;

std::string document(const std::string& title, const std::string& body) {
    return "<!DOCTYPE html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n" +
           words("title", "", title) +
           element(
               "style", "",
               cli::read_file(FIRENET_SOURCE_DIR "/code/tools/exam/exam.css")) +
           R"(<svg class="markers"><marker id="arrow" markerUnits="userSpaceOnUse" markerWidth="12" markerHeight="10" )"
           R"(refX="10" refY="5" orient="auto"><path d="M0 0 12 5 0 10z"/></marker></svg>)"
           "\n" +
           body + "</html>\n";
}

std::string copy_name(std::size_t copy) {
    return "Copy " + std::to_string(copy + 1);
}

/// The question's number, title, marks and input.
std::string opening(const Exam& exam, std::size_t copy, std::size_t number,
                    const std::vector<Panel>& panels) {
    const Question& question = exam.copies[copy][number];
    const Topic& topic = exam.topics[number];
    std::string html =
        element(
            "header", "",
            words("h2", "", std::to_string(number + 1) + ". " + topic.title) +
                words("span", "",
                      copy_name(copy) + " · chapter " +
                          std::to_string(topic.chapter()) + " · " +
                          counted(marks_of(question), "mark"))) +
        words("p", "", question.text) + figure_html(panels);
    for (const Grid& grid : question.data)
        html += table_html(grid, "data");
    return html;
}

std::string part_html(const Question& question, std::size_t number,
                      const std::string& below) {
    const Part& part = question.parts[number];
    return element(
        "div", "part",
        element("p", "asks",
                words("b", "", {'(', static_cast<char>('a' + number), ')'}) +
                    words("span", "", part.asks) +
                    words("span", "marks",
                          "[" + counted(part.marks, "mark") + "]")) +
            below);
}

/// Where the student answers.
std::string room_for(const Part& part) {
    if (part.table.head.empty()) {
        std::string lines;
        for (int line = 0; line < part.lines; ++line)
            lines += element("div", "line", "");
        return lines;
    }
    Grid blank = part.table;
    if (blank.room > 0)
        blank.rows.assign(blank.room, problems::exam::Row(blank.head.size()));
    for (auto& row : blank.rows)
        for (std::size_t at = blank.given; at < row.size(); ++at)
            if (row[at] != problems::exam::wall_entry) row[at].clear();
    return table_html(blank, part.lines == 1
                                 ? "blank"
                                 : "blank lines-" + std::to_string(part.lines));
}

/// The table in which a marker adds up.
std::string marks_table(const Exam& exam) {
    Grid grid{{"question", "", "out of", "marks"}};
    int total = 0;
    for (std::size_t at = 0; at < exam.topics.size(); ++at) {
        const int marks = marks_of(exam.copies[0][at]);
        grid.rows.push_back({std::to_string(at + 1), exam.topics[at].title,
                             std::to_string(marks), ""});
        total += marks;
    }
    grid.rows.push_back({"", "Total", std::to_string(total), ""});
    return table_html(grid, "totals");
}

std::string paper_page(const Exam& exam, std::size_t copy, std::size_t number) {
    const Question& question = exam.copies[copy][number];
    std::vector<Panel> panels = question.figure;
    for (Panel spare : question.spares) {
        spare.title = "to draw on";
        panels.push_back(spare);
    }
    std::string html = opening(exam, copy, number, panels);
    for (std::size_t at = 0; at < question.parts.size(); ++at)
        html += part_html(question, at, room_for(question.parts[at]));
    return element("section", "page", html + words("div", "rough", "Working"));
}

std::string answer_html(const Part& part) {
    std::string html = part.table.head.empty()
                           ? words("p", "answer", part.answer)
                           : table_html(part.table, "answer");
    if (!part.marking.empty())
        html += words("p", "remark", "Marks: " + part.marking);
    if (!part.others.empty())
        html += words("p", "remark", "Other answers: " + part.others);
    return html;
}

std::string key_pages(const Exam& exam, std::size_t copy, std::size_t number) {
    const Question& question = exam.copies[copy][number];
    std::string html = opening(exam, copy, number, question.figure);
    for (std::size_t at = 0; at < question.parts.size(); ++at)
        html += part_html(question, at, answer_html(question.parts[at]));
    for (std::size_t at = 0; at < question.working.size(); ++at) {
        const Diagram& step = question.working[at];
        std::string caption =
            words("h3", "",
                  copy_name(copy) + ", question " + std::to_string(number + 1) +
                      ", step " + std::to_string(at + 1));
        std::istringstream lines(step.caption);
        for (std::string line; std::getline(lines, line);)
            caption += words("p", "", line);
        html += element("div", "step", figure_html(step.panels) + caption);
    }
    return element("section", "key", html);
}

} // namespace

std::string paper_html(const Exam& exam) {
    std::string body;
    for (std::size_t copy = 0; copy < exam.copies.size(); ++copy) {
        body += element(
            "section", "page cover",
            words("h1", "", "Fire Net: exam") +
                words("h2", "", copy_name(copy)) + words("p", "line", "Name") +
                words("p", "line", "Student number") +
                words("p", "",
                      "Answer each question on the page where it is printed. "
                      "Figures marked “to draw on” earn no marks. Each part "
                      "shows its marks. Where a question states an order, keep "
                      "to it. A table may have more rows than you need. Where "
                      "it asks why, give the argument, not only the name of a "
                      "theorem. Show your working: after a mistake, later "
                      "steps can still earn marks.") +
                marks_table(exam));
        for (std::size_t at = 0; at < exam.topics.size(); ++at)
            body += paper_page(exam, copy, at);
        // So that the next copy begins a sheet, if both sides are printed.
        if (exam.topics.size() % 2 == 0)
            body += element("section", "page",
                            words("div", "rough",
                                  copy_name(copy) + ": more room for working"));
    }
    return document("Fire Net: exam", body);
}

std::string key_html(const Exam& exam) {
    std::string command = "./course exam DIR --seed " +
                          std::to_string(exam.seed) + " --copies " +
                          std::to_string(exam.copies.size());
    for (const Topic& topic : exam.topics)
        command += " " + topic.name;
    std::string body = element(
        "section", "key cover",
        words("h1", "", "Fire Net: key") +
            words("p", "",
                  "Keep this key and its seed from the students. This command "
                  "writes the same paper again:") +
            words("pre", "", command) +
            words("p", "",
                  "Each copy has its own inputs, so match the copy's number "
                  "first. A part has only one right answer, unless it has a "
                  "note on other answers. A set may be listed in any order, "
                  "and a reason may be in any words. To name a result of the "
                  "book that is the very claim, with no argument, earns half "
                  "of that part's marks, rounded down, unless the part says "
                  "otherwise. After a mistake, mark the later steps against "
                  "the student's own result, so that one mistake costs only "
                  "once. No part scores below 0.") +
            marks_table(exam));
    for (std::size_t copy = 0; copy < exam.copies.size(); ++copy)
        for (std::size_t at = 0; at < exam.topics.size(); ++at)
            body += key_pages(exam, copy, at);
    return document("Fire Net: key", body);
}

} // namespace firenet::exam
