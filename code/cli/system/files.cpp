#include "cli/system/files.hpp"

#include <array>
#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <cstring>

#include <unistd.h>

namespace firenet::cli {
namespace {

Failure cannot(const std::string& verb, const std::filesystem::path& path,
               int cause) {
    return {bad_input,
            path.string() + ": cannot " + verb + ": " + std::strerror(cause)};
}

} // namespace

std::string read_file(const std::filesystem::path& path) {
    std::FILE* file = std::fopen(path.c_str(), "rb");
    if (!file) throw cannot("read", path, errno);
    std::string text;
    std::array<char, 65536> buffer{};
    while (const auto count = std::fread(buffer.data(), 1, buffer.size(), file))
        text.append(buffer.data(), count);
    const int cause = std::ferror(file) ? errno : 0;
    std::fclose(file);
    if (cause != 0) throw cannot("read", path, cause);
    return text;
}

void write_file(const std::filesystem::path& path, const std::string& text) {
    std::error_code error;
    if (path.has_parent_path())
        std::filesystem::create_directories(path.parent_path(), error);
    if (error)
        throw cannot("make the folder", path.parent_path(), error.value());
    std::FILE* file = std::fopen(path.c_str(), "wb");
    if (!file) throw cannot("write", path, errno);
    int cause = 0;
    if (std::fwrite(text.data(), 1, text.size(), file) != text.size())
        cause = errno;
    if (std::fclose(file) != 0) cause = errno;
    if (cause != 0) throw cannot("write", path, cause);
}

ScratchFolder::ScratchFolder(const std::filesystem::path& parent) {
    std::string name = parent / "firenet-XXXXXX";
    if (!mkdtemp(name.data())) throw cannot("make the folder", name, errno);
    path_ = name;
}

ScratchFolder::~ScratchFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

} // namespace firenet::cli
