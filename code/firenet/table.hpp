/// \file
/// Numbers that know what they count, and arrays that accept only those.
///
/// An id is an `enum class` over `int`. Using a row segment's number where a
/// column segment's is wanted then fails to compile.
#pragma once

#include <cstdint>
#include <vector>

namespace firenet {

/// The plain number inside an id, counted from 0.
template <class Id>
constexpr int number(Id id) {
    return static_cast<int>(id);
}

/// The ids 0 to count - 1, for a range-for loop.
template <class Id>
struct Ids {
    int count = 0; ///< How many ids there are.
    /// A position in the loop.
    struct Iterator {
        int at;
        Id operator*() const { return Id{at}; }
        void operator++() { ++at; }
        bool operator==(const Iterator&) const = default;
    };
    Iterator begin() const { return {0}; }
    Iterator end() const { return {count}; }
};

/// A vector whose index is an id.
template <class Id, class Value>
class Table {
    std::vector<Value> values_;

public:
    Table() = default;
    /// Holds `value` for each of the ids 0 to size - 1.
    explicit Table(int size, const Value& value = {}) : values_(size, value) {}
    int size() const { return static_cast<int>(values_.size()); }
    decltype(auto) operator[](Id id) { return values_[number(id)]; }
    decltype(auto) operator[](Id id) const { return values_[number(id)]; }
    /// Appends a value and returns its id.
    Id add(const Value& value) {
        values_.push_back(value);
        return Id{size() - 1};
    }
    auto begin() const { return values_.begin(); }
    auto end() const { return values_.end(); }

    Ids<Id> ids() const { return {size()}; }
};

/// A set of ids that can be emptied in constant time.
template <class Id>
class Marks {
    Table<Id, std::int64_t> marked_in_;
    std::int64_t round_ = 1;

public:
    explicit Marks(int size) : marked_in_(size) {}
    bool has(Id id) const { return marked_in_[id] == round_; }
    void add(Id id) { marked_in_[id] = round_; }
    /// Starts a new round, in which the marks of earlier rounds do not count.
    void clear() { ++round_; }
};

} // namespace firenet
