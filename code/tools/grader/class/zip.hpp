/// \file
/// Takes single files out of a zip file that anyone may have made.
///
/// `cmake -E tar` decompresses. But it writes wherever a member's name leads,
/// makes links, and cannot list a name that is not in the locale's encoding. So
/// the index is read here, and CMake sees one member at a time, as a plain file
/// with a name of our choice.
#pragma once

#include <cstdint>
#include <filesystem>
#include <stdexcept>
#include <string>
#include <vector>

namespace firenet::exercises {

/// Why a file cannot be had, in words that follow its name: "is damaged".
struct Unreadable : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// What a zip file's index says of one file or folder.
struct ZipMember {
    std::string name; ///< In UTF-8. A folder's ends with `/`.
    bool is_link = false;
    std::uint64_t size = 0;
    std::uint64_t packed_size = 0;
    std::uint64_t offset = 0; ///< Of the header before its data.
    std::uint64_t flags = 0;
    std::uint64_t method = 0;
    std::uint64_t checksum = 0;
};

/// Reads only the index. Throws Unreadable, also for more members than `most`.
std::vector<ZipMember> read_zip_index(const std::filesystem::path& zip,
                                      std::size_t most);

/// Writes the member into an empty folder, and returns its path. It writes no
/// more than the member's two sizes, which must be below 4 GiB, and throws
/// Unreadable if they or the checksum are untrue.
std::filesystem::path unzip(const std::filesystem::path& zip,
                            const ZipMember& member,
                            const std::filesystem::path& folder);

} // namespace firenet::exercises
