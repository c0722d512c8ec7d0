// Chooses each value that a validator reads, as a plan says. `plan.rs` describes the ways.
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

enum class Way {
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
    Scout
};
const char *const WAY_NAMES =
    "top bottom near share multiple power random any-scale ends rising falling spread "
    "cycle shuffled earlier tied below above ordered apart chain star tree ring "
    "odometer frame once symmetric numbered capitalised quote scout";

inline Offset mix(Offset bits) {
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
    return bits ^ (bits >> 31);
}

// One place in the validator that reads.
struct Site {
    Way way = Way::Top;
    Number first = 0, second = 0, cap = LLONG_MAX;
    Site *other = nullptr, *rows = nullptr;

    std::string name;
    const char *kind = "number";
    Number count = 0, low = LLONG_MAX, high = LLONG_MIN, least = LLONG_MAX, most = LLONG_MIN;
    Number last = 0, last_line = -1, last_step = 0;
    // The site that was read just before this one, on the same line.
    Site *follows = nullptr;
    // What it read in the kit's own inputs: a string's characters, or a real's most decimals.
    std::string habit;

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
    Site *previous = nullptr;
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
inline std::pair<Offset, Offset> next_edge(Site &site, Offset nodes) {
    if (nodes < 2) return {0, 0};
    Offset all = nodes * (nodes - 1) / 2, lap = site.records / all, index = site.records++ % all;
    if (index == 0) site.edges.clear(), site.from = 0, site.gap = 1;
    std::pair<Offset, Offset> edge;
    do {
        if (index + 1 < nodes) {
            Offset parent = site.way == Way::Tree ? site.random(index) : index;
            edge = {site.way == Way::Star ? 0 : parent, index + 1};
        } else if (site.way == Way::Tree && index < all / 2) {
            edge = std::minmax({site.random(nodes - 1), site.random(nodes - 1)});
        } else {
            if (site.from + site.gap >= nodes) site.from = 0, site.gap++;
            edge = {site.from, site.from + site.gap};
            site.from++;
        }
    } while (edge.first == edge.second || site.edges.count(edge));
    // Going by the gap never comes back to an edge, so those need not be kept.
    if (site.from == 0) site.edges.insert(edge);
    return lap % 2 ? std::make_pair(edge.second, edge.first) : edge;
}

// The first read of a pair chooses for both.
inline Number of_pair(Site &site, Line &line, Number low, Offset top) {
    line.has_partner = !line.has_partner;
    if (!line.has_partner) return line.partner;
    std::pair<Offset, Offset> pair;
    if (site.way == Way::Ordered || site.way == Way::Apart) {
        Offset one = site.random(top), other = site.random(top - (top > 0));
        pair = {one, other + (top > 0 && other >= one)};
        if (site.way == Way::Ordered && pair.first > pair.second)
            std::swap(pair.first, pair.second);
    } else if (site.way == Way::Ring) {
        Offset nodes = std::min<Offset>(top, 1u << 31) + 1, edge = site.records++;
        pair = {edge % nodes, (edge + 1 + edge / nodes) % nodes};
    } else {
        pair = next_edge(site, std::min<Offset>(top, 1u << 31) + 1 + site.first);
    }
    line.partner = low + pair.second;
    return low + pair.first;
}

inline Offset of_grid(Site &site, Offset step, Number low, Offset top) {
    Offset columns = std::max(site.other ? site.other->last : 1, 1LL);
    Offset rows = site.rows ? site.rows->last : columns, row = step / columns,
           column = step % columns;
    if (site.way == Way::Frame) {
        bool is_rim = row == 0 || column == 0 || row + 1 >= rows || column + 1 == columns;
        return is_rim ? site.first : site.second;
    }
    if (row == column) return low > 0 ? 0 : -low;
    Offset above_zero = std::min<Offset>(low > 0 ? 0 : 1 - low, top);
    Offset bits = site.first ? mix(std::min(row, column) * columns + std::max(row, column)) : 0;
    return top - bits % (top - above_zero + 1);
}

// After one cell of the background, each other symbol once, and then the background for ever.
inline Offset once(Site &site, Offset step, Offset top) {
    Offset one = site.first, other = site.second, rare = 0;
    for (Offset symbol = 0; step > 0 && step <= top && symbol <= std::min<Offset>(top, 255);
         symbol++)
        if (symbol != one && symbol != other && ++rare == step) return symbol;
    return site.random(1) ? one : other;
}

// The caller brings the value within the range.
inline Number choose(Site &site, Line &line, Number low, Number high) {
    if (site.other && site.others_count != site.other->count)
        site.others_count = site.other->count, site.step = site.records = 0;
    Offset top = Offset(high) - low, step = site.step++;
    Number first = site.first, other = site.other ? site.other->last : 0;
    auto up = [&](Offset offset) { return Number(low + std::min(offset, top)); };
    auto between = [&](Number from, Number to) {
        return from > to ? from : Number(from + site.random(Offset(to) - from));
    };
    switch (site.way) {
    case Way::Top: return up(top - std::min<Offset>(first, top));
    case Way::Bottom: return up(first);
    case Way::Near: return first;
    case Way::Share: return high / std::max(site.other ? other * first : first, 1LL);
    case Way::Multiple: return high - (high - site.second) % first;
    case Way::Power: {
        Number power = 1;
        while (power <= high / first) power *= first;
        return power;
    }
    case Way::Capitalised:
    case Way::Random: return up(site.random(first ? std::min<Offset>(first, top) : top));
    case Way::AnyScale: return up(site.random(top >> site.random(63 - __builtin_clzll(top | 1))));
    case Way::Ends: return site.random(1) ? high : low;
    case Way::Rising: return up(step + first);
    case Way::Falling: return up(top - std::min(step, top));
    case Way::Spread: {
        Offset length = other > 0 ? other : 10;
        Offset offset = std::min<long double>((top + 1.0L) * (step % length) / length, top);
        return up(first ? top - offset : offset);
    }
    case Way::Cycle: return up(top == ULLONG_MAX ? step : (step + first) % (top + 1));
    case Way::Shuffled: return up(shuffled(step, top, site.state + site.others_count));
    case Way::Earlier: return up(site.random(std::min(step, top)));
    case Way::Tied: return Number(Offset(other) * first + site.second);
    case Way::Below: return between(low, std::min(other, high) - 1);
    case Way::Above: return other >= high ? high : between(std::max(other + 1, low), high);
    case Way::Odometer: {
        if (!line.carries.count(first)) line.carries[first] = site.records++ + first;
        Offset base = std::min<Offset>(top, LLONG_MAX) + 1, digit = line.carries[first] % base;
        line.carries[first] /= base;
        return up(digit);
    }
    case Way::Frame:
    case Way::Symmetric: return up(of_grid(site, step, low, top));
    case Way::Once: return up(once(site, step, top));
    case Way::Numbered: return step % first && site.records < top ? up(++site.records) : low;
    // Every kind of query is met, and every other number is small.
    case Way::Scout:
        return top < 7 ? up(top - step % (top + 1)) : std::min(high, std::max(low, 0LL) + first);
    default: return of_pair(site, line, low, top);
    }
}

}
