/// \file
/// Whole files in and out, and the error that ends a program.
#pragma once

#include <filesystem>
#include <stdexcept>
#include <string>

namespace firenet::cli {

/// The exit statuses that every program shares.
enum Status { done = 0, said_no = 1, bad_input = 2, over_limit = 3 };

/// Thrown to end the program with a message on standard error.
struct Failure : std::runtime_error {
    Failure(Status exit_status, const std::string& message)
        : std::runtime_error(message), status(exit_status) {}
    Status status;
};

/// Throws a Failure that names the file and the cause.
std::string read_file(const std::filesystem::path& path);

/// Makes the folders on the way. Throws a Failure that names the file and the
/// cause, a full disk included.
void write_file(const std::filesystem::path& path, const std::string& text);

/// A new empty folder, removed with all in it when this goes.
class ScratchFolder {
public:
    ScratchFolder();
    ScratchFolder(const ScratchFolder&) = delete;
    ~ScratchFolder();
    const std::filesystem::path& path() const { return path_; }

private:
    std::filesystem::path path_;
};

} // namespace firenet::cli
