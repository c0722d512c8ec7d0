// Chooses each value that a validator reads, as a plan says. `plan.rs` describes the strategies.
// These are the headers that testlib brings along, on which validators rely.
#include <algorithm>
#include <cctype>
#include <climits>
#include <cmath>
#include <cstdarg>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <functional>
#include <iostream>
#include <iterator>
#include <limits>
#include <map>
#include <set>
#include <sstream>
#include <string>
#include <vector>

namespace backwards {

using Number = long long;
using Offset = unsigned long long;
using Text = const std::string &;

enum class Strategy {
    Top,
    Bottom,
    Near,
    Share,
    Multiple,
    Power,
    Random,
    AnyScale,
    Ends,
    Rising,
    Falling,
    Spread,
    Cycle,
    Shuffled,
    Earlier,
    Tied,
    Below,
    Above,
    Ordered,
    Apart,
    Chain,
    Star,
    Tree,
    Ring,
    Odometer,
    Frame,
    Once,
    Symmetric,
    Numbered,
    Capitalised,
    Quote,
    Probe
};
const char *const STRATEGY_NAMES =
    "top bottom near share multiple power random any-scale ends rising falling spread "
    "cycle shuffled earlier tied below above ordered apart chain star tree ring "
    "odometer frame once symmetric numbered capitalised quote probe";

inline Offset mix(Offset bits) {
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
    return bits ^ (bits >> 31);
}

// One place in the validator that reads.
struct Variable {
    Strategy strategy = Strategy::Top;
    Number first = 0, second = 0, cap = LLONG_MAX;
    Variable *other = nullptr, *rows = nullptr;

    std::string name;
    const char *kind = "number";
    Number count = 0, low = LLONG_MAX, high = LLONG_MIN, least = LLONG_MAX, most = LLONG_MIN;
    Number last = 0, last_line = -1, last_step = 0;
    // The variable that was read just before this one, on the same line.
    Variable *follows = nullptr;
    // What it read in the kit's own inputs: a string's characters, or a real's most decimals.
    std::string style;

    // These start again whenever `other` is read, as with each test case.
    Offset step = 0, records = 0, from = 0, gap = 0;
    Number others_count = 0;
    std::set<std::pair<Offset, Offset>> edges;

    Offset state = 0;
    // From 0 to `top`.
    Offset random(Offset top) {
        Offset bits = mix(state += 0x9e3779b97f4a7c15);
        return top == ULLONG_MAX ? bits : bits % (top + 1);
    }
};

// What the reads of one line of input pass on to each other.
struct Line {
    Variable *previous = nullptr;
    bool has_partner = false;
    Number partner = 0;
    // What is left of each odometer's count, by where that odometer starts.
    std::map<Number, Offset> carries;
};

// Visits 0 to `top` once each before it repeats, in an order that looks random.
inline Offset shuffled(Offset step, Offset top, Offset key) {
    int bits = 64 - __builtin_clzll(top | 1);
    Offset mask = ULLONG_MAX >> (64 - bits), value = top == ULLONG_MAX ? step : step % (top + 1);
    do {
        for (int round = 1; round <= 3; round++) {
            value = (value * 0x9e3779b97f4a7c15 + mix(key + round)) & mask;
            value ^= value >> (bits / 2 + 1);
        }
    } while (value > top);
    return value;
}

// A spanning tree, and then the other edges of a simple graph. After those, all come reversed.
inline std::pair<Offset, Offset> next_edge(Variable &variable, Offset nodes) {
    if (nodes < 2) return {0, 0};
    Offset all = nodes * (nodes - 1) / 2, lap = variable.records / all, index = variable.records++ % all;
    if (index == 0) variable.edges.clear(), variable.from = 0, variable.gap = 1;
    std::pair<Offset, Offset> edge;
    do {
        if (index + 1 < nodes) {
            Offset parent = variable.strategy == Strategy::Tree ? variable.random(index) : index;
            edge = {variable.strategy == Strategy::Star ? 0 : parent, index + 1};
        } else if (variable.strategy == Strategy::Tree && index < all / 2) {
            edge = std::minmax({variable.random(nodes - 1), variable.random(nodes - 1)});
        } else {
            if (variable.from + variable.gap >= nodes) variable.from = 0, variable.gap++;
            edge = {variable.from, variable.from + variable.gap};
            variable.from++;
        }
    } while (edge.first == edge.second || variable.edges.count(edge));
    // Going by the gap never comes back to an edge, so those need not be kept.
    if (variable.from == 0) variable.edges.insert(edge);
    return lap % 2 ? std::make_pair(edge.second, edge.first) : edge;
}

// The first read of a pair chooses for both.
inline Number of_pair(Variable &variable, Line &line, Number low, Offset top) {
    line.has_partner = !line.has_partner;
    if (!line.has_partner) return line.partner;
    std::pair<Offset, Offset> pair;
    if (variable.strategy == Strategy::Ordered || variable.strategy == Strategy::Apart) {
        Offset one = variable.random(top), other = variable.random(top - (top > 0));
        pair = {one, other + (top > 0 && other >= one)};
        if (variable.strategy == Strategy::Ordered && pair.first > pair.second)
            std::swap(pair.first, pair.second);
    } else if (variable.strategy == Strategy::Ring) {
        Offset nodes = std::min<Offset>(top, 1u << 31) + 1, edge = variable.records++;
        pair = {edge % nodes, (edge + 1 + edge / nodes) % nodes};
    } else {
        pair = next_edge(variable, std::min<Offset>(top, 1u << 31) + 1 + variable.first);
    }
    line.partner = low + pair.second;
    return low + pair.first;
}

inline Offset of_grid(Variable &variable, Offset step, Number low, Offset top) {
    Offset columns = std::max(variable.other ? variable.other->last : 1, 1LL);
    Offset rows = variable.rows ? variable.rows->last : columns, row = step / columns,
           column = step % columns;
    if (variable.strategy == Strategy::Frame) {
        bool is_rim = row == 0 || column == 0 || row + 1 >= rows || column + 1 == columns;
        return is_rim ? variable.first : variable.second;
    }
    if (row == column) return low > 0 ? 0 : -low;
    Offset above_zero = std::min<Offset>(low > 0 ? 0 : 1 - low, top);
    Offset bits = variable.first ? mix(std::min(row, column) * columns + std::max(row, column)) : 0;
    return top - bits % (top - above_zero + 1);
}

// After one cell of the background, each other symbol once, and then the background for ever.
inline Offset once(Variable &variable, Offset step, Offset top) {
    Offset one = variable.first, other = variable.second, rare = 0;
    for (Offset symbol = 0; step > 0 && step <= top && symbol <= std::min<Offset>(top, 255);
         symbol++)
        if (symbol != one && symbol != other && ++rare == step) return symbol;
    return variable.random(1) ? one : other;
}

// The caller brings the value within the range.
inline Number choose(Variable &variable, Line &line, Number low, Number high) {
    if (variable.other && variable.others_count != variable.other->count)
        variable.others_count = variable.other->count, variable.step = variable.records = 0;
    Offset top = Offset(high) - low, step = variable.step++;
    Number first = variable.first, other = variable.other ? variable.other->last : 0;
    auto up = [&](Offset offset) { return Number(low + std::min(offset, top)); };
    auto between = [&](Number from, Number to) {
        return from > to ? from : Number(from + variable.random(Offset(to) - from));
    };
    switch (variable.strategy) {
    case Strategy::Top: return up(top - std::min<Offset>(first, top));
    case Strategy::Bottom: return up(first);
    case Strategy::Near: return first;
    case Strategy::Share: return high / std::max(variable.other ? other * first : first, 1LL);
    case Strategy::Multiple: return high - (high - variable.second) % first;
    case Strategy::Power: {
        Number power = 1;
        while (power <= high / first) power *= first;
        return power;
    }
    case Strategy::Capitalised:
    case Strategy::Random: return up(variable.random(first ? std::min<Offset>(first, top) : top));
    case Strategy::AnyScale: return up(variable.random(top >> variable.random(63 - __builtin_clzll(top | 1))));
    case Strategy::Ends: return variable.random(1) ? high : low;
    case Strategy::Rising: return up(step + first);
    case Strategy::Falling: return up(top - std::min(step, top));
    case Strategy::Spread: {
        Offset length = other > 0 ? other : 10;
        Offset offset = std::min<long double>((top + 1.0L) * (step % length) / length, top);
        return up(first ? top - offset : offset);
    }
    case Strategy::Cycle: return up(top == ULLONG_MAX ? step : (step + first) % (top + 1));
    case Strategy::Shuffled: return up(shuffled(step, top, variable.state + variable.others_count));
    case Strategy::Earlier: return up(variable.random(std::min(step, top)));
    case Strategy::Tied: return Number(Offset(other) * first + variable.second);
    case Strategy::Below: return between(low, std::min(other, high) - 1);
    case Strategy::Above: return other >= high ? high : between(std::max(other + 1, low), high);
    case Strategy::Odometer: {
        if (!line.carries.count(first)) line.carries[first] = variable.records++ + first;
        Offset base = std::min<Offset>(top, LLONG_MAX) + 1, digit = line.carries[first] % base;
        line.carries[first] /= base;
        return up(digit);
    }
    case Strategy::Frame:
    case Strategy::Symmetric: return up(of_grid(variable, step, low, top));
    case Strategy::Once: return up(once(variable, step, top));
    case Strategy::Numbered: return step % first && variable.records < top ? up(++variable.records) : low;
    // Every kind of query is met, and every other number is small.
    case Strategy::Probe:
        return top < 7 ? up(top - step % (top + 1)) : std::min(high, std::max(low, 0LL) + first);
    default: return of_pair(variable, line, low, top);
    }
}

}
