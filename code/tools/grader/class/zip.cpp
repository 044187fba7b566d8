// The offsets are those of PKWARE's APPNOTE.TXT, section 4.3.
#include "tools/grader/class/zip.hpp"

#include "cli/system/files.hpp"
#include "cli/system/process.hpp"
#include "tools/grader/class/encoding.hpp"

#include <algorithm>
#include <fstream>

namespace firenet::exercises {
namespace {

namespace fs = std::filesystem;

constexpr std::uint64_t max_index_size = 256 << 20;

[[noreturn]] void damaged() {
    throw Unreadable("is damaged");
}

std::string_view field(std::string_view bytes, std::size_t at,
                       std::size_t size) {
    if (at > bytes.size() || size > bytes.size() - at) damaged();
    return bytes.substr(at, size);
}

std::uint64_t number_at(std::string_view bytes, std::size_t at,
                        std::size_t size) {
    const std::string_view digits = field(bytes, at, size);
    std::uint64_t number = 0;
    while (size-- > 0)
        number = number << 8 | static_cast<unsigned char>(digits[size]);
    return number;
}

std::string little_endian(std::uint64_t number, std::size_t size) {
    std::string bytes;
    for (; bytes.size() < size; number >>= 8)
        bytes += static_cast<char>(number & 0xff);
    return bytes;
}

std::string read_part(const fs::path& zip, std::uint64_t at,
                      std::uint64_t size) {
    const std::uint64_t length = fs::file_size(zip);
    if (at > length || size > length - at) damaged();
    std::string bytes(size, '\0');
    std::ifstream file(zip, std::ios::binary);
    file.seekg(static_cast<std::streamoff>(at));
    if (!file.read(bytes.data(), static_cast<std::streamsize>(size)))
        throw Unreadable("cannot be read");
    return bytes;
}

/// A record near the file's end says where the index is, or, in a large file,
/// where a wider record is.
std::string index_bytes(const fs::path& zip) {
    const std::uint64_t length = fs::file_size(zip);
    const std::uint64_t near_end = std::min<std::uint64_t>(length, 1 << 17);
    const std::string tail = read_part(zip, length - near_end, near_end);
    const std::size_t end = tail.rfind("PK\5\6");
    if (end == tail.npos) throw Unreadable("is cut short, or is no zip file");
    std::uint64_t size = number_at(tail, end + 12, 4);
    std::uint64_t start = number_at(tail, end + 16, 4);
    if (end >= 20 && field(tail, end - 20, 4) == "PK\6\7") {
        const std::string wide =
            read_part(zip, number_at(tail, end - 12, 8), 56);
        size = number_at(wide, 40, 8);
        start = number_at(wide, 48, 8);
    }
    if (size > max_index_size) throw Unreadable("has too large an index");
    return read_part(zip, start, size);
}

/// Extra fields hold the numbers that need 64 bits, and a name in UTF-8.
void read_extras(std::string_view extras, ZipMember& member) {
    while (extras.size() >= 4) {
        const std::uint64_t kind = number_at(extras, 0, 2);
        const std::string_view data = extras.substr(4, number_at(extras, 2, 2));
        extras.remove_prefix(4 + data.size());
        if (kind == 0x7075 && data.size() > 5) member.name = data.substr(5);
        if (kind != 1) continue;
        std::size_t widened = 0;
        for (auto* number : {&member.size, &member.packed_size, &member.offset})
            if (*number == UINT32_MAX)
                *number = number_at(data, 8 * widened++, 8);
    }
}

/// Reads the index's first entry, and removes it.
ZipMember take_member(std::string_view& index) {
    if (!index.starts_with("PK\1\2")) damaged();
    const std::size_t name_size = number_at(index, 28, 2);
    const std::size_t extras_size = number_at(index, 30, 2);
    const std::size_t comment_size = number_at(index, 32, 2);
    ZipMember member{.name = std::string(field(index, 46, name_size)),
                     .is_link = number_at(index, 40, 2) >> 12 == 012,
                     .size = number_at(index, 24, 4),
                     .packed_size = number_at(index, 20, 4),
                     .offset = number_at(index, 42, 4),
                     .flags = number_at(index, 8, 2),
                     .method = number_at(index, 10, 2),
                     .checksum = number_at(index, 16, 4)};
    read_extras(field(index, 46 + name_size, extras_size), member);
    index.remove_prefix(
        field(index, 0, 46 + name_size + extras_size + comment_size).size());
    // Many programs write UTF-8 without the flag that says so.
    if (!decoded(member.name, "UTF-8"))
        member.name = decoded(member.name, "CP437").value_or(member.name);
    std::replace(member.name.begin(), member.name.end(), '\\', '/');
    return member;
}

/// A zip file that holds only this member's data, under another name.
std::string zip_of(const ZipMember& member, const std::string& data,
                   const std::string& name) {
    const auto bytes = little_endian;
    constexpr int flags_of_method = 6;
    const std::string facts =
        bytes(20, 2) + bytes(member.flags & flags_of_method, 2) +
        bytes(member.method, 2) + bytes(0, 4) + bytes(member.checksum, 4) +
        bytes(data.size(), 4) + bytes(member.size, 4) + bytes(name.size(), 4);
    const std::string header = "PK\3\4" + facts + name;
    const std::string index =
        "PK\1\2" + bytes(20, 2) + facts + bytes(0, 14) + name;
    return header + data + index + "PK\5\6" + bytes(0, 4) + bytes(1, 2) +
           bytes(1, 2) + bytes(index.size(), 4) +
           bytes(header.size() + data.size(), 4) + bytes(0, 2);
}

} // namespace

std::vector<ZipMember> read_zip_index(const fs::path& zip, std::size_t most) {
    const std::string bytes = index_bytes(zip);
    std::vector<ZipMember> members;
    for (std::string_view index = bytes; !index.empty();) {
        if (members.size() == most) throw Unreadable("holds too many files");
        members.push_back(take_member(index));
    }
    return members;
}

fs::path unzip(const fs::path& zip, const ZipMember& member,
               const fs::path& folder) {
    if ((member.flags & 1) != 0) throw Unreadable("needs a password");
    const std::string header = read_part(zip, member.offset, 30);
    const std::uint64_t start = member.offset + header.size() +
                                number_at(header, 26, 2) +
                                number_at(header, 28, 2);
    fs::path file = folder / "member";
    cli::write_file(folder / "one.zip",
                    zip_of(member, read_part(zip, start, member.packed_size),
                           file.filename()));
    const cli::Finished unpacked =
        cli::run({.words = {FIRENET_CMAKE, "-E", "tar", "xf", "one.zip"},
                  .folder = folder,
                  .seconds = 60,
                  .max_output = 4096,
                  .max_file = member.size + 1});
    if (unpacked.ending == cli::Ending::not_started)
        throw cli::Failure(cli::bad_input, "CMake cannot be started.");
    fs::remove(folder / "one.zip");
    // Of a wrong size or checksum, CMake may only warn.
    std::error_code absent;
    if (!unpacked.succeeded() || !unpacked.errors.empty() ||
        fs::file_size(file, absent) != member.size)
        throw Unreadable("is damaged, or is compressed in an unusual way");
    return file;
}

} // namespace firenet::exercises
