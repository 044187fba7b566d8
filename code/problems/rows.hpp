/// \file
/// The rows of the table of problems.
#pragma once

// Each row names a folder. Its problem.cpp defines NAME::problem(), and its
// exam/questions.cpp defines exam::NAME_questions().
#define FIRENET_PROBLEMS(ROW)                                                  \
    ROW(boards)                                                                \
    ROW(matching)                                                              \
    ROW(sides)                                                                 \
    ROW(knights)                                                               \
    ROW(bricks)                                                                \
    ROW(paths)                                                                 \
    ROW(assignment)                                                            \
    ROW(flow)                                                                  \
    ROW(closure)                                                               \
    ROW(demands)                                                               \
    ROW(min_cost_flow)                                                         \
    ROW(stable)                                                                \
    ROW(count)
